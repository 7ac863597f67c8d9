import type { Readable, Writable } from 'node:stream';
import {
  checkJsonShape,
  inMegabytes,
  isBlank,
  LIMITS,
  matches,
  messageOf,
} from '@askfirst/protocol';
import type { JSONRPCMessage, RequestId, Transport } from '@modelcontextprotocol/server';
import * as Type from 'typebox/type';
import { EDGE_BYTES, splitLines } from './lines';

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;

const Message = Type.Object({
  jsonrpc: Type.Literal('2.0'),
  id: Type.Optional(Type.Union([Type.String(), Type.Integer()])),
  method: Type.Optional(Type.String()),
  params: Type.Optional(Type.Object({})),
});

function isMessage(value: unknown): value is JSONRPCMessage {
  return matches(Message, value) && ['method', 'result', 'error'].some((key) => key in value);
}

const ID = String.raw`"id"\s*:\s*(\d+|"[\w.:-]*")`;
/** Clients put a request's id before its parameters or after them. */
const ID_AT_START = new RegExp(String.raw`^\s*\{[^{]*?${ID}`);
const ID_AT_END = new RegExp(String.raw`${ID}[^{}]*\}\s*$`);

function findId(start: string, end: string): RequestId | null {
  const id = (ID_AT_START.exec(start) ?? ID_AT_END.exec(end))?.[1];
  if (id === undefined) return null;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}

/**
 * In place of the SDK's stdio transport, which says nothing to a broken message, closes the
 * connection at an overlong one, and drops the replies still due when stdin ends.
 */
export class LineTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: Transport['onclose'];

  private readonly unanswered = new Set<unknown>();
  private hasInputEnded = false;

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
    /** `onInputEnd` comes first, and `onDone` once every request has had its reply. */
    private readonly events: { onInputEnd(): void; onDone(): void },
  ) {}

  async start(): Promise<void> {
    const push = splitLines(LIMITS.messageBytes, {
      onLine: (line) => this.receive(line),
      onOverlong: (start, end) =>
        this.refuse(
          findId(start, end),
          INVALID_REQUEST,
          `The message is over the limit of ${inMegabytes(LIMITS.messageBytes)}`,
        ),
    });
    const endInput = (): void => {
      push(Buffer.from('\n'));
      this.hasInputEnded = true;
      this.events.onInputEnd();
      this.finishIfDone();
    };
    this.input.on('data', push).once('end', endInput).once('error', endInput);
    this.output.on('error', endInput);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    await new Promise((resolve) => this.output.write(`${JSON.stringify(message)}\n`, resolve));
    if (!('method' in message)) this.unanswered.delete(message.id);
    this.finishIfDone();
  }

  async close(): Promise<void> {
    this.input.pause();
    this.onclose?.();
  }

  private receive(line: string): void {
    if (isBlank(line)) return;
    const refuseRequest = (why: string): void =>
      this.refuse(findId(line.slice(0, EDGE_BYTES), line.slice(-EDGE_BYTES)), INVALID_REQUEST, why);
    let message: unknown;
    try {
      checkJsonShape(line, 'The message');
      message = JSON.parse(line.trim());
    } catch (error) {
      return error instanceof SyntaxError
        ? this.refuse(null, PARSE_ERROR, 'The message is not JSON')
        : refuseRequest(messageOf(error));
    }
    if (!isMessage(message)) return refuseRequest('The message is not JSON-RPC 2.0');
    if ('method' in message && 'id' in message) this.unanswered.add(message.id);
    else if ('method' in message && message.method === 'notifications/cancelled') {
      this.unanswered.delete(message.params?.requestId);
    }
    this.onmessage?.(message);
  }

  private refuse(id: RequestId | null, code: number, message: string): void {
    this.output.write(`${JSON.stringify({ jsonrpc: '2.0', id, error: { code, message } })}\n`);
  }

  private finishIfDone(): void {
    if (this.hasInputEnded && this.unanswered.size === 0) this.events.onDone();
  }
}
