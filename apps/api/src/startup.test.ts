import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  callWith,
  cleanUp,
  createSandbox,
  findProgram,
  runAskfirst,
  startApi,
  startAskfirst,
  untilReady,
} from '@askfirst/testing';

afterEach(cleanUp);

const LOOPBACK = { PORT: '0', HOST: '127.0.0.1' };
const refusal = (cause: string) => ({
  code: 1,
  stderr: expect.stringMatching(new RegExp(`^askfirst: .*${cause}.*\n$`)),
});

test('missing keys are made, saved privately after what was there, and used again', async () => {
  const before = '# mine\r\nMCP_API_KEY=your_secure_api_key_here\r\nLOG_LEVEL=info';
  const sandbox = createSandbox(LOOPBACK, { '.env': before });
  const file = join(sandbox.cwd, '.env');
  const first = startAskfirst(sandbox, 'http');
  await untilReady(first);
  const saved = readFileSync(file, 'utf8');
  const [, agentKey, inboxKey] =
    /^\r\nMCP_API_KEY=(\w{64})\r\nASKFIRST_INBOX_KEY=(\w{64})\r\n$/.exec(
      saved.slice(before.length),
    )!;
  expect(saved.startsWith(before)).toBe(true);
  expect([statSync(file).mode & 0o777, statSync(sandbox.home).mode & 0o777]).toEqual([
    0o600, 0o700,
  ]);
  expect((await first.stop('SIGTERM')).stdout).not.toContain(agentKey);

  const url = await untilReady(startAskfirst(sandbox, 'http'));
  expect((await callWith(url, agentKey!)('/api/sessions')).status).toBe(200);
  expect((await callWith(url, inboxKey!)('/inbox/sessions')).status).toBe(200);
  expect(readFileSync(file, 'utf8')).toBe(saved);
});

(findProgram('curl') ? test : test.skip)(
  '`askfirst cert` turns HTTPS on, and never overwrites a key',
  async () => {
    const sandbox = createSandbox();
    expect((await runAskfirst(sandbox, 'cert')).code).toBe(0);
    expect(await runAskfirst(sandbox, 'cert')).toMatchObject(refusal('key.pem'));
    const { url } = await startApi(sandbox);
    expect(url).toMatch(/^https:/);
    const health = execFileSync('curl', [
      '-s',
      '--cacert',
      join(sandbox.cwd, 'certs/cert.pem'),
      `${url}/health`,
    ]);
    expect(JSON.parse(health.toString()).status).toBe('healthy');
  },
);

test('a certificate may be named with ~ or a variable', async () => {
  const sandbox = createSandbox({}, { '.env': 'SSL_KEY_PATH=~/certs/key.pem' });
  expect((await runAskfirst({ ...sandbox, cwd: sandbox.env.HOME! }, 'cert')).code).toBe(0);
  sandbox.env.SSL_CERT_PATH = '${HOME}/certs/cert.pem';
  expect((await startApi(sandbox)).url).toMatch(/^https:/);
});

test.each([
  [{ USE_HTTPS: 'true' }, 'npm run generate-cert'],
  [{ SSL_KEY_PATH: '~/certs/key.pem' }, 'SSL_KEY_PATH.*ENOENT'],
  [{ SSL_CERT_PATH: './certs/cert.pem' }, 'SSL_CERT_PATH'],
  [{ PORT: 'http' }, 'PORT must be'],
  [{ ASKFIRST_HOME: 'file/home' }, 'ASKFIRST_HOME'],
  [{ MCP_API_KEY: 'same', ASKFIRST_INBOX_KEY: 'same' }, 'must differ'],
])('%j stops it with one line', async (env, cause) => {
  expect(
    await runAskfirst(createSandbox({ ...LOOPBACK, ...env }, { file: '' }), 'http'),
  ).toMatchObject(refusal(cause));
});

test('a port in use is named', async () => {
  const { port } = new URL((await startApi(createSandbox())).url);
  expect(await runAskfirst(createSandbox({ ...LOOPBACK, PORT: port }), 'http')).toMatchObject(
    refusal(`${port} is already in use`),
  );
});

test('a database from a newer version is refused, and left as it is', async () => {
  const sandbox = createSandbox(LOOPBACK);
  await runAskfirst(sandbox, 'sessions');
  const file = join(sandbox.home, 'askfirst.db');
  const bytes = readFileSync(file);
  const userVersionOffset = 60;
  bytes.writeUInt32BE(999, userVersionOffset);
  writeFileSync(file, bytes);
  expect(await runAskfirst(sandbox, 'http')).toMatchObject(refusal('newer askfirst'));
  expect(await runAskfirst(sandbox, 'sessions')).toMatchObject(refusal('newer askfirst'));
  expect(readFileSync(file).equals(bytes)).toBe(true);
});
