import { join } from 'node:path';
import { createConfiguredEngine, type Settings } from '@askfirst/runtime';
import type { Finding } from './finding';

const subject = 'engine';

/** Asks for one real question, because nothing less shows that a key and a model work together. */
export async function checkEngine(settings: Settings): Promise<Finding> {
  const { groqKey, groqModel, modelUrl, model, home } = settings;
  const envFile = join(home, '.env');
  const engine = await createConfiguredEngine(settings);
  const round = await engine.generate({ taskDescription: 'Build a booking app', maxQuestions: 1 });
  if (!groqKey && !modelUrl) {
    const message = `The offline planner asks. For a model, set GROQ_API_KEY in ${envFile}.`;
    return { subject, status: 'ok', message };
  }
  if (round.warnings.length === 0) {
    const message = `${modelUrl ? model : `${groqModel} at Groq`} wrote a question.`;
    return { subject, status: 'ok', message };
  }
  const names = modelUrl
    ? 'ASKFIRST_MODEL_URL, ASKFIRST_MODEL and ASKFIRST_MODEL_KEY'
    : 'GROQ_API_KEY and GROQ_MODEL';
  return {
    subject,
    status: round.engine === 'offline' ? 'fault' : 'warning',
    message: round.warnings.join(' '),
    fix: `Check ${names}, in the environment or ${envFile}.`,
  };
}
