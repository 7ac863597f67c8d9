import type { APIError, Groq } from 'groq-sdk';
import type { ChatCompletionCreateParamsStreaming } from 'groq-sdk/resources/chat/completions';
import { type FailureKind, ModelFailure } from './failure';

export interface Endpoint {
  baseUrl: string;
  path: string;
  authorization: string | undefined;
}

export type ChatRequest = Omit<ChatCompletionCreateParamsStreaming, 'stream'>;

/** Left to itself, groq-sdk takes its key, address, extra headers and logging from the environment. */
function connect(Client: typeof Groq, { baseUrl, authorization }: Endpoint): Groq {
  const headers = {
    accept: 'text/event-stream',
    'content-type': 'application/json',
    'user-agent': 'askfirst',
    ...(authorization ? { authorization } : {}),
  };
  return new Client({
    baseURL: baseUrl,
    apiKey: '',
    logLevel: 'off',
    // The SDK refuses browsers to protect its key, but we give it none: ours goes in a header.
    dangerouslyAllowBrowser: true,
    // The SDK's own wait between retries can't be aborted, and its time-out ends at the headers.
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    fetch: (url, init) => fetch(url, { ...init, headers }),
  });
}

/** Servers give these causes under any status, often a bare 400, so the message is matched. */
const CAUSES: [FailureKind, RegExp][] = [
  ['not-loaded', /no models? (\w+ )?loaded|model is unloaded|failed to load (the )?model/i],
  ['retired', /model_decommissioned|model_not_found/],
  ['too-large', /context[ _](length|size|window)|prompt is too long|input token count.*exceeds/i],
  [
    'key-rejected',
    /api[ _]key[ _](not valid|invalid|expired)|(valid|incorrect)[ _]api[ _]key|missing .{0,12}authorization/i,
  ],
  ['no-credit', /insufficient_quota/],
];
const STATUS_CAUSES: Record<number, FailureKind> = {
  401: 'key-rejected',
  402: 'no-credit',
  403: 'key-rejected',
  404: 'not-found',
  413: 'too-large',
  429: 'rate-limited',
};
const READ_ERROR_CHARACTERS = 4000;

function causeOf({ status, error: body, message }: APIError): FailureKind {
  const text = (JSON.stringify(body) ?? message).slice(0, READ_ERROR_CHARACTERS);
  const [named] = CAUSES.find(([, words]) => words.test(text)) ?? [];
  if (named) return named;
  // An error in the middle of a stream has no status.
  if (!status) return 'cut';
  // Groq also answers 403 for a model that the key's organisation has blocked.
  if (status === 403 && /"code":"model_/.test(text)) return 'refused';
  return STATUS_CAUSES[status] ?? (status >= 500 ? 'server-error' : 'refused');
}

function toFailure(error: APIError): ModelFailure {
  const seconds = Number.parseFloat(error.headers?.get('retry-after') ?? '');
  const retryAfterMs = seconds >= 0 ? seconds * 1000 : undefined;
  return new ModelFailure(causeOf(error), { status: error.status, retryAfterMs });
}

/** The text of a streamed chat completion. A chunk without text gives '', as a sign of life. */
export async function* streamChat(
  endpoint: Endpoint,
  request: ChatRequest,
  signal: AbortSignal,
): AsyncGenerator<string, void> {
  const sdk = await import('groq-sdk');
  try {
    const chunks = await connect(sdk.Groq, endpoint).chat.completions.create(
      { ...request, stream: true },
      { signal, path: endpoint.path },
    );
    for await (const chunk of chunks) {
      const choice = chunk.choices?.[0];
      yield choice?.delta?.content ?? '';
      if (choice?.finish_reason === 'length') break;
      if (choice?.finish_reason) return;
    }
  } catch (error) {
    if (error instanceof sdk.APIConnectionError) throw new ModelFailure('unreachable');
    if (error instanceof sdk.APIError) throw toFailure(error);
  }
  // Whether the stream broke or just ended, it gave no finish reason.
  throw new ModelFailure('cut');
}
