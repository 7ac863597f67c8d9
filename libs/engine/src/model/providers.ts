import { AskfirstError, type EngineName } from '@askfirst/protocol';
import type {
  CodingAgent,
  Complete,
  EngineOptions,
  GroqSettings,
  OpenAiCompatibleSettings,
} from '../types';
import { agentReply } from './agent';
import { type Endpoint, streamChat } from './chat-api';
import type { SettingNames } from './failure';
import { buildMessages, type ModelRequest } from './prompt';

const GROQ_URL = 'https://api.groq.com';
const DEFAULT_MODEL = 'openai/gpt-oss-120b';
const FALLBACK_MODEL = 'openai/gpt-oss-20b';

/** Reasoning counts against this too. Twenty questions take about 2,000 tokens. */
const GROQ_REPLY_TOKENS = 4096;

/** Below the 60 seconds after which many MCP clients drop a call. */
const DEADLINE_MS = 45_000;
/** An agent reads the project before it writes. */
const AGENT_DEADLINE_MS = 180_000;

export interface Model {
  /** What a warning calls it, at the start of a sentence. */
  title: string;
  reply(request: ModelRequest, signal: AbortSignal): AsyncIterable<string>;
}

export interface Provider {
  engine: EngineName;
  settings: SettingNames;
  deadlineMs: number;
  /** In the order in which they are tried. */
  models: Model[];
  /** Takes the first model's place if that is retired. */
  successor?: Model;
}

function chatModel(title: string, complete: Complete): Model {
  return { title, reply: (request, signal) => complete(buildMessages(request), { signal }) };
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
    const request = { model: name, max_completion_tokens: GROQ_REPLY_TOKENS, ...reasoning };
    return chatModel(`The model ${name}`, (messages, { signal }) =>
      streamChat(endpoint, { ...request, messages }, signal),
    );
  };
  return {
    engine: 'groq',
    settings,
    deadlineMs: DEADLINE_MS,
    models: [...new Set([model, FALLBACK_MODEL])].map(named),
    successor: model === DEFAULT_MODEL ? undefined : named(DEFAULT_MODEL),
  };
}

const COMPATIBLE_SETTINGS = {
  key: 'ASKFIRST_MODEL_KEY',
  model: 'ASKFIRST_MODEL',
  url: 'ASKFIRST_MODEL_URL',
};

function soleProvider(model: Model): Provider {
  return {
    engine: 'model',
    settings: COMPATIBLE_SETTINGS,
    deadlineMs: DEADLINE_MS,
    models: [model],
  };
}

function compatibleProvider({ baseUrl, model, apiKey }: OpenAiCompatibleSettings): Provider {
  const endpoint = toEndpoint(baseUrl, '/chat/completions', apiKey, COMPATIBLE_SETTINGS);
  return soleProvider(
    chatModel(`The model ${model}`, (messages, { signal }) =>
      streamChat(endpoint, { model, messages }, signal),
    ),
  );
}

function agentProvider(agent: CodingAgent): Provider {
  const reply: Model['reply'] = (request, signal) => agentReply(agent, request, signal);
  return {
    ...soleProvider({ title: agent.name, reply }),
    engine: 'agent',
    deadlineMs: AGENT_DEADLINE_MS,
  };
}

export function chooseProvider(options: EngineOptions): Provider | undefined {
  const { agent, complete, openAiCompatible, groq } = options;
  if (agent) return agentProvider(agent);
  if (complete) return soleProvider(chatModel('The model', complete));
  if (openAiCompatible) return compatibleProvider(openAiCompatible);
  return groq && groqProvider(groq);
}
