import type { Engine } from '@askfirst/engine';
import type { Settings } from './settings';

export async function createConfiguredEngine(settings: Settings): Promise<Engine> {
  const { createEngine } = await import('@askfirst/engine');
  const { groqKey, groqModel, groqBaseUrl, modelUrl, model, modelKey } = settings;
  return createEngine({
    openAiCompatible:
      modelUrl && model ? { baseUrl: modelUrl, model, apiKey: modelKey } : undefined,
    groq: groqKey ? { apiKey: groqKey, model: groqModel, baseUrl: groqBaseUrl } : undefined,
  });
}

/** Loads the engine for the first round, so that a program that only asks never pays for it. */
export function lazyEngine(settings: Settings): Pick<Engine, 'stream'> {
  let engine: Promise<Engine> | undefined;
  return {
    async *stream(request, options) {
      engine ??= createConfiguredEngine(settings);
      yield* (await engine).stream(request, options);
    },
  };
}
