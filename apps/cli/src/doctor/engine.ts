import { join } from 'node:path';
import { createConfiguredEngine, type Settings } from '@askfirst/runtime';
import type { Finding } from './finding';

const subject = 'engine';

/** The model that the settings choose, and the settings to check if it fails. */
function chosenModel(settings: Settings): { title: string; names: string } | undefined {
  const { agent, groqKey, groqModel, modelUrl, model } = settings;
  if (agent) return { title: agent, names: 'ASKFIRST_AGENT' };
  if (modelUrl && model) {
    return { title: model, names: 'ASKFIRST_MODEL_URL, ASKFIRST_MODEL and ASKFIRST_MODEL_KEY' };
  }
  if (groqKey) return { title: `${groqModel} at Groq`, names: 'GROQ_API_KEY and GROQ_MODEL' };
  return undefined;
}

/** Asks for one real question, because nothing less shows that a key and a model work together. */
export async function checkEngine(settings: Settings): Promise<Finding> {
  const envFile = join(settings.home, '.env');
  const engine = await createConfiguredEngine(settings);
  const round = await engine.generate({ taskDescription: 'Build a booking app', maxQuestions: 1 });
  const chosen = chosenModel(settings);
  if (!chosen) {
    const { findInstalledAgents } = await import('@askfirst/agents/model');
    const [installed] = await findInstalledAgents();
    const setting = installed ? `ASKFIRST_AGENT=${installed} or GROQ_API_KEY` : 'GROQ_API_KEY';
    const message = `The offline planner asks. For a model, set ${setting} in ${envFile}.`;
    return { subject, status: 'ok', message };
  }
  if (round.warnings.length === 0) {
    return { subject, status: 'ok', message: `${chosen.title} wrote a question.` };
  }
  return {
    subject,
    status: round.engine === 'offline' ? 'fault' : 'warning',
    message: round.warnings.join(' '),
    fix: `Check ${chosen.names}, in the environment or ${envFile}.`,
  };
}
