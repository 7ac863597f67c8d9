import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onCleanUp } from '../sandbox';
import type { ChatCall, ChatService } from './chat';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a bot may send anything
export type Fields = Record<string, any>;

/** A call that the service turns down. It is the bot's fault unless `isExcused`. */
export class Refusal extends Error {
  readonly status: number;
  readonly retryAfter?: number;
  readonly isExcused: boolean;

  constructor(
    reason: string,
    { status = 400, retryAfter, isExcused = false }: Partial<Omit<Refusal, keyof Error>> = {},
  ) {
    super(reason);
    this.status = status;
    this.retryAfter = retryAfter;
    this.isExcused = isExcused;
  }
}

export function check(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Refusal(reason);
}

export interface Rate {
  key: string;
  count: number;
  seconds: number;
}

/** One a second. Both services let a short burst pass, which also absorbs the network's jitter. */
export const eachSecond = (key: string): Rate => ({ key, count: 3, seconds: 3 });

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<unknown>;

/** The server, clock, rate limits, records and faults of one stand-in. */
export class Service {
  readonly calls: ChatCall[] = [];
  readonly violations: string[] = [];
  readonly notified: string[] = [];
  readonly server: Server = createServer();
  url = '';
  isRevoked = false;
  private isDown = false;
  private losesReply = false;
  private throttleSeconds = 0;
  private throttledUntil = 0;
  private skipped = 0;
  private readonly sockets = new Set<Socket>();
  private readonly uses = new Map<string, number[]>();

  now(): number {
    return Date.now() + this.skipped;
  }

  async listen(handle: Handler): Promise<void> {
    this.server.on('connection', (socket) => {
      if (this.isDown) socket.destroy();
      else this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
    });
    this.server.on('request', (request: IncomingMessage, response: ServerResponse) => {
      handle(request, response).catch((error: unknown) => {
        if (request.complete) this.violations.push(`Unreadable request: ${error}`);
        response.writeHead(400).end();
      });
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    onCleanUp(() => {
      this.server.close();
      this.sockets.forEach((socket) => socket.destroy());
    });
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Runs and records one call. */
  async attempt(method: string, run: () => unknown): Promise<unknown> {
    const call: ChatCall = { method };
    this.calls.push(call);
    try {
      return await run();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      call.refusal = error.message;
      if (!error.isExcused) this.violations.push(`${method}: ${error.message}`);
      return error;
    }
  }

  /** Counts a call against each rate, or refuses it with 429. */
  spend(...rates: Rate[]): void {
    const now = this.now();
    const recent = ({ key, seconds }: Rate): number[] =>
      (this.uses.get(key) ?? []).filter((time) => time > now - seconds * 1000);
    for (const rate of rates) {
      const [oldest = now, ...later] = recent(rate);
      if (later.length + 1 >= rate.count) throw tooMany(oldest + rate.seconds * 1000 - now);
    }
    for (const rate of rates) this.uses.set(rate.key, [...recent(rate), now]);
  }

  /** Applies `throttleNext`. A bot that comes back before the time is at fault. */
  admitMessage(): void {
    const wait = this.throttleSeconds * 1000;
    this.throttleSeconds = 0;
    if (wait) this.throttledUntil = this.now() + wait;
    if (this.now() < this.throttledUntil) throw tooMany(this.throttledUntil - this.now(), wait > 0);
  }

  /** Applies `loseNextReply`. */
  madeMessage(response: ServerResponse): void {
    if (this.losesReply) response.destroy();
    this.losesReply = false;
  }

  controls(): Omit<ChatService, 'env' | 'tokens' | 'ada' | 'stranger' | 'listeners' | 'replay'> {
    const { url, calls, violations, notified } = this;
    return {
      url,
      calls,
      violations,
      notified,
      setDown: (isDown) => {
        this.isDown = isDown;
        if (isDown) this.sockets.forEach((socket) => socket.destroy());
      },
      loseNextReply: () => void (this.losesReply = true),
      throttleNext: (seconds) => void (this.throttleSeconds = seconds),
      revokeTokens: () => void (this.isRevoked = true),
      passTime: (seconds) => void (this.skipped += seconds * 1000),
    };
  }
}

function tooMany(milliseconds: number, isExcused = false): Refusal {
  const retryAfter = Math.ceil(milliseconds / 1000);
  const reason = `Too Many Requests: retry after ${retryAfter}`;
  return new Refusal(reason, { status: 429, retryAfter, isExcused });
}

/** The query and a JSON or form body as one object. A form holds the `nested` fields as JSON. */
export async function readFields(request: IncomingMessage, nested: string[]): Promise<Fields> {
  const type = request.headers['content-type'] ?? '';
  const body = await buffer(request);
  const fields: Fields = Object.fromEntries(new URLSearchParams(request.url?.split('?')[1]));
  if (body.length && type.includes('json')) Object.assign(fields, JSON.parse(body.toString()));
  else if (body.length && type.includes('form')) {
    const form = new Response(new Uint8Array(body), { headers: { 'content-type': type } });
    (await form.formData()).forEach((value, name) => (fields[name] = value));
  } else if (body.length) fields.body = new Blob([new Uint8Array(body)]);
  for (const name of nested)
    if (typeof fields[name] === 'string') fields[name] = JSON.parse(fields[name]);
  return fields;
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
