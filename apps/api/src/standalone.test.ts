// The Dockerfile's last steps without Docker: install in the API's folder, start it, check its health.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  callWith,
  cleanUp,
  createSandbox,
  freePort,
  type Sandbox,
  scratchFolder,
  startApi,
  startProgram,
  untilReady,
  WORKSPACE,
} from '@askfirst/testing';

afterEach(cleanUp);

const dockerfile = readFileSync(join(WORKSPACE, 'Dockerfile'), 'utf8');
const instruction = (pattern: RegExp) => pattern.exec(dockerfile)![1]!;

let app: string;

beforeAll(() => {
  app = scratchFolder();
  cpSync(join(WORKSPACE, 'dist/apps/api'), app, { recursive: true });
  const install = instruction(/^RUN (npm ci --omit=dev.*)/m);
  execSync(`${install} --prefer-offline --no-audit`, { cwd: app, stdio: 'pipe' });
}, 180_000);

test("the API's folder runs with its own dependencies, outside the checkout", async () => {
  expect(existsSync(join(app, 'node_modules/pg'))).toBe(true);
  expect(existsSync(join(app, 'node_modules/selfsigned'))).toBe(false);

  const sandbox = createSandbox({ HOST: '127.0.0.1', PORT: `${await freePort()}` });
  sandbox.env.ASKFIRST_HOME = sandbox.cwd;
  const run = (pattern: RegExp) => {
    const [, ...args] = JSON.parse(instruction(pattern).replace('/app', app));
    return startProgram(sandbox, process.execPath, args);
  };
  const checkHealth = async () => (await run(/^ +CMD (.*)/m).finished).code;
  const server = run(/^CMD (.*)/m);
  const url = await untilReady(server);
  expect(await checkHealth()).toBe(0);

  const key = /MCP_API_KEY=(\w+)/.exec(readFileSync(join(sandbox.cwd, '.env'), 'utf8'))![1]!;
  const generated = await callWith(url, key)('/api/generate', { taskDescription: 'a shop' });
  expect(generated.body.questions.length).toBeGreaterThan(0);
  for (const path of ['/inbox', '/docs']) expect((await fetch(url + path)).status).toBe(200);

  expect((await server.stop('SIGTERM')).code).toBe(0);
  expect(await checkHealth()).toBe(1);
});

describe("the manual's steps", () => {
  const manual = readFileSync(join(WORKSPACE, 'docs/deploying.md'), 'utf8');
  const blocks = [...manual.matchAll(/```sh\n([^`]*)```/g)].map(([, block]) => block!);
  const step = (words: string) =>
    blocks
      .find((block) => block.includes(words))!
      .replaceAll('2026-01-05', '$(date +%F)')
      .replace(/(\/app\/)?main\.js/g, join(app, 'main.js'));
  const shell = (sandbox: Sandbox, script: string) =>
    startProgram(sandbox, 'sh', ['-ec', script]).finished;

  /** Backs up one session while the API runs, adds a second, and restores. */
  async function expectRestored(sandbox: Sandbox, backUp: string, restore: string) {
    const api = await startApi(sandbox);
    await api.agent('/api/ask', { title: 'Before', questions: [{ text: 'Port?' }] });
    expect(await shell(sandbox, backUp)).toMatchObject({ code: 0, stderr: '' });
    await api.agent('/api/ask', { title: 'After', questions: [{ text: 'Host?' }] });
    await api.stop();
    expect(await shell(sandbox, restore)).toMatchObject({ code: 0, stderr: '' });
    const { sessions } = (await (await startApi(sandbox)).agent('/api/sessions')).body;
    expect(sessions).toMatchObject([{ taskDescription: 'Before' }]);
    expect(readdirSync(join(sandbox.home, 'replaced'))).toEqual(['askfirst.db']);
  }

  test('back up and restore SQLite', () =>
    expectRestored(createSandbox(), step('node main.js backup'), step('mkdir -p "$ASKFIRST_HOME')));

  test('do so with the commands that Docker would run, with the home as the volume', () => {
    const withoutDocker = (script: string) =>
      script
        .replace(/docker (stop|start) askfirst|docker exec askfirst /g, '')
        .replace('docker cp askfirst:', 'cp ')
        .replace(/docker run .* askfirst sh/, 'env -C /data sh')
        .replaceAll('/data', '"$ASKFIRST_HOME"');
    const [backUp, restore] = ['docker cp', 'docker run --rm'].map(step).map(withoutDocker);
    return expectRestored(createSandbox(), backUp!, restore!);
  });

  test('export and import the store that ./.env names, and make no keys', async () => {
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    await api.agent('/api/ask', { questions: [{ text: 'Port?' }] });
    const dotEnv = `ASKFIRST_HOME=${sandbox.home}\n`;
    writeFileSync(join(sandbox.cwd, '.env'), dotEnv);
    const operator = { ...sandbox, env: { ...sandbox.env, ASKFIRST_HOME: '' } };
    const { code, stdout } = await shell(operator, step('# adds to what the store has'));
    const store = join(sandbox.home, 'askfirst.db');
    expect([code, ...stdout.trim().split('\n')]).toEqual([
      0,
      `Exported 1 session from ${store} to sessions/.`,
      `Imported 0 sessions from sessions/ into ${store}; 1 already here and left as they are.`,
    ]);
    expect(readFileSync(join(sandbox.cwd, '.env'), 'utf8')).toBe(dotEnv);
    expect(readdirSync(sandbox.home)).toEqual(['askfirst.db', 'machine-id']);
  });
});

test.each([['exprot', 'out'], ['export'], ['export', 'a', 'b'], ['--port', '1']])(
  'the wrong call %j prints the usage, and starts nothing',
  async (...args) => {
    const sandbox = createSandbox();
    const call = [join(app, 'main.js'), ...args];
    const { code, stderr } = await startProgram(sandbox, process.execPath, call).finished;
    expect([code, stderr]).toEqual([2, expect.stringContaining('backup FILE')]);
    expect(existsSync(sandbox.home)).toBe(false);
  },
);
