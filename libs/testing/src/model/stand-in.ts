import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { ErrorReply, ModelReply, ModelRequest, ModelStandIn, StreamedReply } from './types';

const PATHS = ['/openai/v1/chat/completions', '/v1/chat/completions'];

/** Real models write a few characters at a time. */
const TOKEN = /.{1,16}/gsu;

function sendError(response: ServerResponse, reply: ErrorReply): void {
  const { status, code, message = 'A scripted failure', retryAfter } = reply;
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(retryAfter === undefined ? {} : { 'retry-after': String(retryAfter) }),
  });
  response.end(JSON.stringify({ error: { message, type: 'invalid_request_error', code } }));
}

async function sendStream(
  response: ServerResponse,
  { questions = [], ready, text = '', holdAfter, end = 'stop' }: StreamedReply,
  released: Promise<unknown> | undefined,
): Promise<void> {
  const send = (data: object): boolean => response.write(`data: ${JSON.stringify(data)}\n\n`);
  const sendChunk = (delta: object, finish: string | null = null): boolean =>
    send({
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason: finish }],
    });
  const write = (content: string): void =>
    content.match(TOKEN)?.forEach((token) => sendChunk({ content: token }));
  const lines = questions
    .map((text) =>
      typeof text === 'string' ? { text, category: 'other', options: ['Yes', 'No'] } : text,
    )
    .map((question) => `${JSON.stringify(question)}\n`);

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  sendChunk({ role: 'assistant', content: '' });
  if (ready !== undefined) write(`${JSON.stringify({ ready })}\n`);
  lines.splice(0, holdAfter ?? 0).forEach(write);
  await released;
  lines.forEach(write);
  write(text);

  if (end === 'reset') {
    response.write('\n', () => response.destroy());
    return;
  }
  if (end === 'error') send({ error: { message: 'A scripted failure', type: 'server_error' } });
  if (end === 'stop' || end === 'length') {
    sendChunk({}, end);
    response.write('data: [DONE]\n\n');
  }
  response.end();
}

/**
 * A loopback server that speaks Groq's streaming protocol and the OpenAI-compatible one.
 * Each request takes the next reply, and the last reply repeats.
 */
export async function startModelStandIn(...replies: ModelReply[]): Promise<ModelStandIn> {
  const requests: ModelRequest[] = [];
  const gate = new EventEmitter().setMaxListeners(0);
  let left = replies;

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url: path = '', headers } = incoming;
    if (!PATHS.includes(path)) return sendError(response, { status: 404, code: 'unknown_url' });
    const body = (await json(incoming)) as ModelRequest['body'];
    const request: ModelRequest = { path, headers, body, state: 'open' };
    requests.push(request);
    response.on('close', () => {
      if (request.state === 'open') request.state = 'aborted';
    });

    const reply = (left.length > 1 ? left.shift() : left[0]) ?? { status: 500 };
    if (reply === 'silence') return;
    if ('status' in reply) {
      sendError(response, reply);
    } else {
      const released = reply.holdAfter === undefined ? undefined : once(gate, 'release');
      await sendStream(response, reply, released);
    }
    if (request.state === 'open') request.state = 'ended';
  }

  const server = createServer((incoming, response) => {
    handle(incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    script: (...next) => void (left = next),
    release: () => void gate.emit('release'),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
