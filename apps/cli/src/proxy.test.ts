import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import {
  AGENT_KEY,
  behindProxy,
  cleanUp,
  createSandbox,
  type Environment,
  type ForwardProxy,
  onCleanUp,
  preloading,
  runAskfirst,
  startApi,
  startAskfirst,
  startForwardProxy,
  startModelStandIn,
  startPathProxy,
  startSlack,
  startTelegram,
  startWebhookListener,
  until,
} from '@askfirst/testing';

afterEach(cleanUp);

/** A program that passes the proxy by still asks no name server, and reaches this machine alone. */
const ALL_NAMES_ARE_LOOPBACK = `const dns = require('node:dns');
  const { lookup } = dns;
  dns.lookup = (_name, ...rest) => lookup('127.0.0.1', ...rest);`;

let proxy: ForwardProxy;
beforeEach(async () => {
  proxy = await startForwardProxy();
});

function machine(env: Environment) {
  const sandbox = createSandbox({ NODE_EXTRA_CA_CERTS: proxy.certificateFile, ...env });
  return preloading(sandbox, ALL_NAMES_ARE_LOOPBACK);
}

async function startModel() {
  const model = await startModelStandIn({ questions: ['Can guests book?'] });
  onCleanUp(model.close);
  return model;
}

async function expectModelReached(url: string, env: Environment, dotEnv = '') {
  const sandbox = machine({ ASKFIRST_MODEL_URL: `${url}/v1`, ASKFIRST_MODEL: 'local', ...env });
  mkdirSync(sandbox.home);
  writeFileSync(join(sandbox.home, '.env'), dotEnv);
  expect((await runAskfirst(sandbox, 'a shop', '--json')).stdout).toContain('Can guests book?');
}

describe('a model', () => {
  test.each([
    ['HTTPS_PROXY', 'https'],
    ['https_proxy', 'https'],
    ['HTTP_PROXY', 'http'],
    ['http_proxy', 'https'],
  ] as const)('is reached through %s at an %s address', async (name, scheme) => {
    await expectModelReached(behindProxy((await startModel()).url, scheme), { [name]: proxy.url });
    expect(proxy.asked).toHaveLength(1);
  });

  test("is reached through the proxy in the home's .env, with its password and no scheme", async () => {
    const dotEnv = `https_proxy=${proxy.url.replace('http://', 'me:p%40ss@')}\r\n`;
    await expectModelReached(behindProxy((await startModel()).url), {}, dotEnv);
    expect(proxy.asked).toMatchObject([{ authorization: `Basic ${btoa('me:p@ss')}` }]);
  });

  test.each([
    ['NO_PROXY', 'other.test, .askfirst.test,10.0.0.0/99'],
    ['no_proxy', 'other.test,*'],
  ])('is reached directly with %s=%s', async (name, hosts) => {
    const env = { HTTP_PROXY: proxy.url, [name]: hosts };
    await expectModelReached(behindProxy((await startModel()).url, 'http'), env);
    expect(proxy.asked).toEqual([]);
  });

  test.each(['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]'])(
    'at %s is never reached through the proxy',
    async (host) => {
      const url = (await startModel()).url.replace('127.0.0.1', host);
      await expectModelReached(url, { HTTP_PROXY: proxy.url });
      expect(proxy.asked).toEqual([]);
    },
  );

  test('on this machine is still reached where the shell names a SOCKS proxy', async () => {
    const env = { https_proxy: proxy.url.replace('http', 'socks5h') };
    await expectModelReached((await startModel()).url, env);
  });
});

test('the relay posts to the webhook through the proxy', async () => {
  const webhook = await startWebhookListener();
  const env = { HTTPS_PROXY: proxy.url, ASKFIRST_WEBHOOK_URL: behindProxy(webhook.url) };
  await runAskfirst(machine(env), 'ask', 'Which port?', '-t', '0.01');
  await webhook.untilPosts(1);
  expect(proxy.asked).toMatchObject([{ sent: expect.stringContaining('Which port?') }]);
});

test('a wait on ASKFIRST_SERVER goes through the proxy, and gets its answer', async () => {
  const api = await startApi(createSandbox());
  const front = await startPathProxy({});
  // An API on loopback takes only loopback names.
  front.intercept = (incoming, outgoing) => {
    const headers = { ...incoming.headers, host: new URL(api.url).host };
    const onward = request(api.url + incoming.url, { method: incoming.method, headers }, (reply) =>
      reply
        .on('error', () => outgoing.destroy())
        .pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  };
  const env = { HTTPS_PROXY: proxy.url, ASKFIRST_SERVER: behindProxy(front.url) };
  const asking = startAskfirst(machine({ ...env, MCP_API_KEY: AGENT_KEY }), 'ask', 'Which port?');
  const { sessionId } = await until(
    async () => (await api.person('/inbox/sessions')).body.sessions[0],
  );
  await api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer: '80' }] });
  expect(await asking.finished).toMatchObject({ code: 0, stdout: '80\n' });
  expect(proxy.asked).not.toEqual([]);
});

async function startSlackBehindProxy() {
  const slack = await startSlack();
  slack.serveAt(behindProxy(slack.url));
  return slack;
}

test.each([
  ['Telegram', startTelegram, 'ASKFIRST_TELEGRAM_API', ['/sendMessage', '/getUpdates']],
  [
    'Slack',
    startSlackBehindProxy,
    'ASKFIRST_SLACK_API',
    ['/chat.postMessage', 'connections.open', 'GET /link/'],
  ],
])('the API asks in %s, and is answered, through the proxy', async (_, start, name, requests) => {
  const chat = await start();
  const address = behindProxy(chat.env[name]!);
  const api = await startApi(machine({ ...chat.env, [name]: address, HTTPS_PROXY: proxy.url }));
  const questions = [{ text: 'Deploy?', kind: 'confirm' }];
  const { sessionId } = (await api.agent('/api/ask', { questions })).body;
  await until(chat.listeners);
  await chat.ada.tap(await chat.ada.untilMessage('Deploy?', 'Yes'), 'Yes');
  expect((await api.agent('/api/wait', { sessionId })).body.answers).toMatchObject([
    { answeredBy: 'ada' },
  ]);
  for (const one of requests) expect(proxy.asked.map(({ sent }) => sent).join()).toContain(one);
});

test('an address that is no proxy is named without its password, and only where it is needed', async () => {
  const { url } = await startWebhookListener();
  const env = { HTTPS_PROXY: 'ftp://me:secret@proxy.test', ASKFIRST_WEBHOOK_URL: behindProxy(url) };
  const sandbox = machine(env);
  expect((await runAskfirst(sandbox, 'sessions')).code).toBe(0);
  const { code, stderr } = await runAskfirst(sandbox, 'relay');
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('HTTPS_PROXY and HTTP_PROXY must be'),
  ]);
  expect(stderr).not.toContain('secret');
});
