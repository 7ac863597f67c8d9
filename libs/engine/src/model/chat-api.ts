import type { APIError, Groq } from 'groq-sdk';
import type { ChatCompletionCreateParamsStreaming } from 'groq-sdk/resources/chat/completions';
import { ModelFailure } from './failure';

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
    // The SDK's own wait between retries can't be aborted, and its time-out ends at the headers.
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    fetch: (url, init) => fetch(url, { ...init, headers }),
  });
}

function httpFailure(status: number, { error: body, headers }: APIError): ModelFailure {
  const code = String((body as { error?: { code?: unknown } } | undefined)?.error?.code);
  const seconds = Number.parseFloat(headers?.get('retry-after') ?? '');
  const details = { status, retryAfterMs: seconds >= 0 ? seconds * 1000 : undefined };

  if (code === 'model_decommissioned' || code === 'model_not_found') {
    return new ModelFailure('retired', details);
  }
  // Groq also answers 403 for a model that the key's organisation has blocked.
  if (status === 401 || (status === 403 && !code.startsWith('model_'))) {
    return new ModelFailure('key-rejected', details);
  }
  if (status === 404) return new ModelFailure('not-found', details);
  if (status === 413 || code === 'context_length_exceeded') {
    return new ModelFailure('too-large', details);
  }
  if (status === 429) return new ModelFailure('rate-limited', details);
  return new ModelFailure(status >= 500 ? 'server-error' : 'refused', details);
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
    if (error instanceof sdk.APIError && error.status) throw httpFailure(error.status, error);
  }
  // Whether the stream broke, sent an error or just ended, it gave no finish reason.
  throw new ModelFailure('cut');
}
