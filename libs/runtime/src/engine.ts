import type { AgentOptions } from '@askfirst/agents/model';
import type { Engine } from '@askfirst/engine';
import { withoutCredentials } from '@askfirst/sessions';
import { followProxy } from './proxy';
import type { Settings } from './settings';

export async function createConfiguredEngine(
  settings: Settings,
  agentOptions?: AgentOptions,
): Promise<Engine> {
  const { createEngine } = await import('@askfirst/engine');
  const { agent, groqKey, groqModel, groqBaseUrl, modelUrl, model, modelKey } = settings;
  if (groqKey ?? modelUrl) await followProxy(settings);
  return createEngine({
    agent: agent && (await import('@askfirst/agents/model')).createAgent(agent, agentOptions),
    openAiCompatible:
      modelUrl && model ? { baseUrl: modelUrl, model, apiKey: modelKey } : undefined,
    groq: groqKey ? { apiKey: groqKey, model: groqModel, baseUrl: groqBaseUrl } : undefined,
    deadlineMs: settings.modelTimeoutMs,
  });
}

/** Loads the engine for the first round, so that a program that only asks never pays for it. */
export function lazyEngine(
  settings: Settings,
  agentOptions?: AgentOptions,
): Pick<Engine, 'stream'> {
  const hasModel = Boolean(settings.agent ?? settings.groqKey ?? settings.modelUrl);
  let engine: Promise<Engine> | undefined;
  return {
    async *stream(request, options) {
      engine ??= createConfiguredEngine(settings, agentOptions);
      const shown = hasModel ? await withoutCredentials(request) : request;
      yield* (await engine).stream(shown, options);
    },
  };
}
