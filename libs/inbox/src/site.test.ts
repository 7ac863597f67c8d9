import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import {
  AGENT_KEY,
  callWith,
  cleanUp,
  createSandbox,
  freePort,
  INBOX_KEY,
  startApi,
  startWebInbox,
} from '@askfirst/testing';

afterAll(cleanUp);

/** Not fetch, which sends no Host but its own. */
async function statusOf(url, headers, method = 'GET') {
  const [response] = await once(request(url, { method, headers, agent: false }).end(), 'response');
  response.destroy();
  return response.statusCode;
}

describe.each([
  ['the API', async () => ({ url: (await startApi(createSandbox())).url, key: INBOX_KEY })],
  [
    'the local page',
    async () => {
      const { url, link } = await startWebInbox(createSandbox({ MCP_API_KEY: AGENT_KEY }));
      const { body } = await callWith(url, '')('/inbox/sign-in', { ticket: link.split('=')[1] });
      return { url, key: body.key };
    },
  ],
])('%s', (_name, start) => {
  let url, key;
  beforeAll(async () => void ({ url, key } = await start()));

  test.each([
    ['GET', 'sessions', 200],
    ['GET', 'history', 200],
    ['GET', 'events', 200],
    ['POST', 'answers', 400],
    ['POST', 'decline', 400],
    ['POST', 'pause', 400],
  ])(
    "%s %s is closed to another Host, another origin and the agents' key",
    async (method, path, usual) => {
      const status = (headers) =>
        statusOf(`${url}/inbox/${path}`, { authorization: `Bearer ${key}`, ...headers }, method);
      expect(await status({ origin: url })).toBe(usual);
      expect(await status({ host: 'localhost:8080', origin: 'http://localhost:8080' })).toBe(usual);
      for (const host of ['other.test', 'localhost.other.test', '127.0.0.1.other.test']) {
        expect(
          await status({ host, origin: `http://${host}`, 'sec-fetch-site': 'same-origin' }),
        ).toBe(403);
      }
      for (const origin of ['http://other.test', 'http://127.0.0.1:1', 'null']) {
        expect(await status({ origin })).toBe(403);
      }
      expect(await status({ authorization: `Bearer ${AGENT_KEY}` })).toBe(401);
    },
  );

  test('serves the page under a policy that allows only its own code', async () => {
    const { headers, url: final } = await fetch(`${url}/inbox/`);
    expect(final).toBe(`${url}/inbox`);
    const policy = headers.get('content-security-policy');
    expect(policy).toMatch(
      /default-src 'none'; script-src 'sha256-[^' ]+';.*frame-ancestors 'none'/,
    );
    expect(policy).not.toMatch(/unsafe|https?:|\*/);
  });
});

test("the API takes SERVER_URL's host and origin", async () => {
  const port = await freePort();
  await startApi(createSandbox({ PORT: `${port}`, SERVER_URL: 'https://ask.example.test' }));
  const status = (headers) =>
    statusOf(`http://127.0.0.1:${port}/inbox/sessions`, {
      authorization: `Bearer ${INBOX_KEY}`,
      ...headers,
    });
  expect(await status({ host: 'ask.example.test' })).toBe(200);
  expect(await status({ origin: 'https://ask.example.test' })).toBe(200);
  expect(await status({ host: 'other.test' })).toBe(403);
});
