import { AskfirstError, type EngineName } from '@askfirst/protocol';
import type { Complete, EngineOptions, GroqSettings, OpenAiCompatibleSettings } from '../types';
import { type Endpoint, streamChat } from './chat-api';
import type { SettingNames } from './failure';

const GROQ_URL = 'https://api.groq.com';
const DEFAULT_MODEL = 'openai/gpt-oss-120b';
const FALLBACK_MODEL = 'openai/gpt-oss-20b';

export interface Model {
  /** The embedder's own model has none. */
  name?: string;
  complete: Complete;
}

export interface Provider {
  engine: EngineName;
  settings: SettingNames;
  /** In the order in which they are tried. */
  models: Model[];
  /** Takes the first model's place if that is retired. */
  successor?: Model;
}

function toEndpoint(
  baseUrl: string,
  path: string,
  apiKey: string | undefined,
  settings: SettingNames,
): Endpoint {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.search) {
    const message = `${settings.url} must be an http or https address without a query`;
    throw new AskfirstError('bad_setting', message);
  }
  const key = apiKey?.trim();
  if (key && /[^ -~]/.test(key)) {
    throw new AskfirstError('bad_setting', `${settings.key} must be printable ASCII, on one line`);
  }
  // fetch refuses an address that holds a user and password, as one behind a proxy may.
  const login = url.username && unescape(`${url.username}:${url.password}`);
  const authorization = key ? `Bearer ${key}` : login ? `Basic ${btoa(login)}` : undefined;
  return { baseUrl: url.origin + url.pathname, path, authorization };
}

function groqProvider({ apiKey, model = DEFAULT_MODEL, baseUrl }: GroqSettings): Provider {
  const settings = { key: 'GROQ_API_KEY', model: 'GROQ_MODEL', url: 'GROQ_BASE_URL' };
  const endpoint = toEndpoint(baseUrl ?? GROQ_URL, '/openai/v1/chat/completions', apiKey, settings);
  const named = (name: string): Model => {
    // Other models reject these two settings.
    const reasoning = name.startsWith('openai/gpt-oss')
      ? ({ reasoning_effort: 'low', include_reasoning: false } as const)
      : {};
    return {
      name,
      complete: (messages, { signal }) =>
        streamChat(endpoint, { model: name, messages, ...reasoning }, signal),
    };
  };
  return {
    engine: 'groq',
    settings,
    models: [...new Set([model, FALLBACK_MODEL])].map(named),
    successor: model === DEFAULT_MODEL ? undefined : named(DEFAULT_MODEL),
  };
}

const COMPATIBLE_SETTINGS = {
  key: 'ASKFIRST_MODEL_KEY',
  model: 'ASKFIRST_MODEL',
  url: 'ASKFIRST_MODEL_URL',
};

function compatibleProvider({ baseUrl, model, apiKey }: OpenAiCompatibleSettings): Provider {
  const endpoint = toEndpoint(baseUrl, '/chat/completions', apiKey, COMPATIBLE_SETTINGS);
  const complete: Complete = (messages, { signal }) =>
    streamChat(endpoint, { model, messages }, signal);
  return { engine: 'model', settings: COMPATIBLE_SETTINGS, models: [{ name: model, complete }] };
}

export function chooseProvider(options: EngineOptions): Provider | undefined {
  const { complete, openAiCompatible, groq } = options;
  if (complete) return { engine: 'model', settings: COMPATIBLE_SETTINGS, models: [{ complete }] };
  if (openAiCompatible) return compatibleProvider(openAiCompatible);
  return groq && groqProvider(groq);
}
