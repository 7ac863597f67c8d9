import { once } from 'node:events';
import { type AddressInfo, connect } from 'node:net';
import { cleanUp, onCleanUp, until } from '@askfirst/testing';
import { type App, createHttpServer, requireKey, sendEvent } from './index';

afterEach(cleanUp);

async function serve(addRoutes: (app: App) => unknown) {
  const app = await createHttpServer({});
  addRoutes(app);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  onCleanUp(() => (app.server.closeAllConnections(), app.close()));
  /** A client that reads nothing until it is told to. */
  const send = (head: string) => {
    const socket = connect((app.server.address() as AddressInfo).port, '127.0.0.1');
    onCleanUp(() => socket.destroy());
    socket.write(`${head}\r\nhost: localhost\r\n\r\n`);
    return socket;
  };
  return { app, url, send };
}

test('every reply has the security headers and a request id, which a proxy may give', async () => {
  const { url } = await serve((app) => app.get('/', () => ({})));
  const headersOf = async (path: string, id: string) =>
    Object.fromEntries((await fetch(url + path, { headers: { 'x-request-id': id } })).headers);
  expect(await headersOf('/', 'from-proxy')).toMatchObject({
    'x-request-id': 'from-proxy',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
  expect(await headersOf('/none', '"} no id')).toMatchObject({
    'x-request-id': expect.stringMatching(/^[\da-f-]{36}$/),
    'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
  });
});

test('wrong keys are held back after ten, while the right one from that address is not', async () => {
  const { app } = await serve((app) =>
    app.get('/', { onRequest: requireKey([{ key: 'right' }]) }, () => ({})),
  );
  const statuses: number[] = [];
  const tryKey = async (key: string) => {
    const { statusCode } = await app.inject({
      url: '/',
      headers: { authorization: `Bearer ${key}` },
    });
    statuses.push(statusCode);
  };
  const guesses = Array.from({ length: 30 }, (_, index) => tryKey(`wrong${index}`));
  await Promise.all(guesses.slice(0, 10));
  await Promise.all([tryKey('right'), ...guesses]);
  expect(statuses.filter((status) => status === 401)).toHaveLength(30);
  expect(statuses.at(-1)).toBe(401);
  expect(statuses.indexOf(200)).toBeGreaterThanOrEqual(10);
  expect(statuses.indexOf(200)).toBeLessThan(25);
});

test('a route takes 1,000 streams, and another when one has closed', async () => {
  let open = 0;
  const { url, send } = await serve((app) =>
    app.get('/', { sse: 'manual' }, async (_request, reply) => {
      open += 1;
      reply.sse.keepAlive();
      reply.sse.onClose(() => (open -= 1));
      sendEvent(reply, 'ready', {});
      return reply;
    }),
  );
  const streams = Array.from({ length: 1000 }, () => send('GET / HTTP/1.1'));
  await until(() => open === 1000);
  const refused = await fetch(url);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '5']);
  expect(await refused.text()).toContain('limit of 1,000 open streams');
  streams[0]!.destroy();
  await until(() => open === 999);
  const admitted = await fetch(url);
  expect(admitted.status).toBe(200);
  await admitted.body?.cancel();
});

test('a stream whose reader falls far behind is dropped', async () => {
  let sentMegabytes = 0;
  let isDropped = false;
  const { send } = await serve((app) =>
    app.get('/', { sse: 'manual' }, async (_request, reply) => {
      for (; sentMegabytes < 100 && !reply.raw.destroyed; sentMegabytes += 1) {
        sendEvent(reply, 'big', { text: 'x'.repeat(2 ** 20) });
        await new Promise(setImmediate);
      }
      isDropped = reply.raw.destroyed;
      return reply;
    }),
  );
  send('GET / HTTP/1.1');
  await until(() => isDropped);
  expect(sentMegabytes).toBeLessThan(100);
});

test('a reader that takes nothing is dropped, and a call that only waits is not', async () => {
  let isDropped = false;
  const { app, url, send } = await serve((app) => {
    app.get('/large', (_request, reply) => {
      reply.raw.once('close', () => (isDropped = true));
      return 'x'.repeat(50 * 2 ** 20);
    });
    app.get('/waits', () => until(() => isDropped && 'done'));
  });
  app.server.setTimeout(300);
  const arrived = once(app.server, 'request');
  const waiting = fetch(`${url}/waits`);
  await arrived;
  send('GET /large HTTP/1.1');
  expect(await (await waiting).text()).toBe('done');
});

test.each([
  ['/', 413],
  ['/locked', 401],
  ['/none', 404],
])(
  'a client that sends all of 50 MB to %s before it reads still gets its %i',
  async (path, status) => {
    const { send } = await serve((app) => {
      app.post('/', () => ({}));
      app.post('/locked', { onRequest: requireKey([{ key: 'right' }]) }, () => ({}));
    });
    const body = Buffer.alloc(50 * 2 ** 20, ' ');
    const socket = send(
      `POST ${path} HTTP/1.1\r\nconnection: close\r\ncontent-type: application/json\r\ncontent-length: ${body.length}`,
    );
    expect(await new Promise((resolve) => socket.write(body, resolve))).toBeFalsy();
    expect((await socket.toArray()).join('')).toMatch(new RegExp(`^HTTP/1.1 ${status}[^]*"code"`));
  },
);
