// Requests to an askfirst API, and its failures as AskfirstErrors.
import {
  AlreadyAnsweredError,
  AskfirstError,
  ERROR_STATUS,
  type ErrorBody,
  type ErrorCode,
  messageOf,
} from '@askfirst/protocol';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { Deadline, pause } from './timing';

/** A locked store holds a request for ten seconds. */
const REPLY_MS = 15_000;
/** The server sends a heartbeat every 15 seconds. */
const SILENCE_MS = 35_000;
/** For a large body, on a slow line. */
const BYTES_PER_MS = 50;
/** Long enough for a proxy to move on to another replica. */
const PATIENCE_MS = 3000;

export interface ClientOptions {
  /** The API's address, with any path prefix. */
  url: string;
  key: string;
  /** Told once for each outage that a call is waiting out. */
  onUnreachable?(error: AskfirstError): void;
}

export interface Request {
  method?: 'GET' | 'POST' | 'DELETE';
  /** Relative to the API's address. */
  path: string;
  query?: Record<string, string | number | undefined>;
  body?: object;
  signal?: AbortSignal;
  /** How long the reply may take to begin. */
  replyMs?: number;
}

export interface StreamEvent {
  event: string;
  data: unknown;
}

export function isUnreachable(error: unknown): error is AskfirstError {
  return error instanceof AskfirstError && error.code === 'store_unavailable';
}

function isErrorBody(body: unknown): body is ErrorBody & { code: ErrorCode } {
  const { error, code } = Object(body) as Partial<ErrorBody>;
  return typeof error === 'string' && typeof code === 'string' && Object.hasOwn(ERROR_STATUS, code);
}

function parseAddress(url: string): URL {
  const base = URL.canParse(url) ? new URL(url) : undefined;
  if (!base || !/^https?:$/.test(base.protocol) || base.username || base.password) {
    throw new AskfirstError(
      'bad_setting',
      'url must start with http:// or https://, and hold no password',
    );
  }
  return new URL(base.pathname.replace(/\/*$/, '/'), base.origin);
}

export class Connection {
  private readonly base: URL;
  private isDown = false;

  constructor(private readonly options: ClientOptions) {
    this.base = parseAddress(options.url);
    // Checked here, because the error of `fetch` would quote it.
    if (!/^[!-~]+$/.test(options.key ?? '')) {
      throw new AskfirstError('bad_setting', 'key is required, in visible ASCII characters');
    }
  }

  /** One attempt. */
  async json<Result>(request: Request): Promise<Result> {
    const { bytes } = await this.download(request);
    try {
      return JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      throw this.notAskfirst('a reply that is not JSON');
    }
  }

  /** For a request that does no more when it is sent twice. */
  async patiently<Result>(attempt: () => Promise<Result>): Promise<Result> {
    const giveUpAt = Date.now() + PATIENCE_MS;
    for (let failures = 0; ; failures += 1) {
      try {
        return await attempt();
      } catch (error) {
        if (!isUnreachable(error) || Date.now() >= giveUpAt) throw error;
        await pause(failures, giveUpAt);
      }
    }
  }

  async download(request: Request): Promise<{ bytes: Uint8Array; type: string }> {
    const deadline = new Deadline(request.signal);
    try {
      const response = await this.send(request, deadline);
      deadline.set(REPLY_MS + Number(response.headers.get('content-length')) / BYTES_PER_MS);
      const bytes = new Uint8Array(await response.arrayBuffer());
      return { bytes, type: response.headers.get('content-type') ?? '' };
    } catch (error) {
      throw this.explain(error, request);
    } finally {
      deadline.end();
    }
  }

  /** It never ends by itself: a stream that stops before its reader does was cut. */
  async *stream(request: Request): AsyncGenerator<StreamEvent, never> {
    const deadline = new Deadline(request.signal);
    try {
      const { headers, body } = await this.send(request, deadline);
      if (!body || !headers.get('content-type')?.startsWith('text/event-stream')) {
        throw this.notAskfirst('a reply that is no event stream');
      }
      deadline.set(SILENCE_MS);
      const heard = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          deadline.set(SILENCE_MS);
          controller.enqueue(chunk);
        },
      });
      const events = body
        .pipeThrough(heard)
        .pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream());
      for await (const { event = '', data } of events) {
        const parsed: unknown = JSON.parse(data);
        if (event === 'error' && isErrorBody(parsed)) throw this.toError(parsed);
        yield { event, data: parsed };
      }
      throw new Error('it closed the connection');
    } catch (error) {
      throw this.explain(error, request);
    } finally {
      deadline.end();
    }
  }

  /** For a call that goes on trying. */
  reportOutage(error: AskfirstError): void {
    if (!this.isDown) this.options.onUnreachable?.(error);
    this.isDown = true;
  }

  private async send(request: Request, deadline: Deadline): Promise<Response> {
    const { path, query = {}, body, method = body ? 'POST' : 'GET', replyMs = REPLY_MS } = request;
    const url = new URL(path, this.base);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const text = body && JSON.stringify(body);
    deadline.set(replyMs + (text?.length ?? 0) / BYTES_PER_MS);
    const response = await fetch(url, {
      method,
      headers: {
        authorization: `Bearer ${this.options.key}`,
        ...(text && { 'content-type': 'application/json' }),
      },
      body: text,
      // The key goes to the address that was given, and to no other.
      redirect: 'manual',
      signal: deadline.signal,
    });
    if (!response.ok) throw await this.refusalOf(response);
    this.isDown = false;
    return response;
  }

  private async refusalOf(response: Response): Promise<AskfirstError> {
    const { status } = response;
    const body: unknown = await response.json().catch(() => undefined);
    if (isErrorBody(body)) return this.toError(body);
    if (status === 413)
      return new AskfirstError(
        'too_large',
        `A proxy at ${this.base} refused the request as too large`,
      );
    const isPassing = status >= 500 || status === 408 || status === 429;
    return isPassing ? this.unreachable(`status ${status}`) : this.notAskfirst(`status ${status}`);
  }

  private toError({ code, error, answers = [] }: ErrorBody & { code: ErrorCode }): AskfirstError {
    if (code === 'already_answered') return new AlreadyAnsweredError(error, answers);
    if (code === 'unauthorized')
      return new AskfirstError(code, `The server at ${this.base} refused the key`);
    if (code === 'store_unavailable') return this.unreachable(error);
    if (error === 'No such route')
      return this.notAskfirst('"No such route", as an older askfirst would');
    return new AskfirstError(code, error);
  }

  private explain(error: unknown, { signal }: Request): unknown {
    if (signal?.aborted) return signal.reason;
    if (error instanceof AskfirstError) return error;
    const cause = (error as Error).cause as { code?: string; message?: string } | undefined;
    return this.unreachable(cause?.message || cause?.code || messageOf(error));
  }

  private unreachable(why: string): AskfirstError {
    return new AskfirstError(
      'store_unavailable',
      `The askfirst server at ${this.base} is unreachable (${why})`,
    );
  }

  private notAskfirst(what: string): AskfirstError {
    return new AskfirstError(
      'bad_setting',
      `${this.base} is not the address of an askfirst API of this version: it gave ${what}`,
    );
  }
}
