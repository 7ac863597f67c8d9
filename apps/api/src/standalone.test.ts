// The Dockerfile's last steps without Docker: install in the API's folder, start it, check its health.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  callWith,
  cleanUp,
  createSandbox,
  freePort,
  scratchFolder,
  startProgram,
  untilReady,
  WORKSPACE,
} from '@askfirst/testing';

afterEach(cleanUp);

const dockerfile = readFileSync(join(WORKSPACE, 'Dockerfile'), 'utf8');
const instruction = (pattern: RegExp) => pattern.exec(dockerfile)![1]!;

test("the API's folder runs with its own dependencies, outside the checkout", async () => {
  const app = scratchFolder();
  cpSync(join(WORKSPACE, 'dist/apps/api'), app, { recursive: true });
  const install = instruction(/^RUN (npm ci --omit=dev.*)/m);
  execSync(`${install} --prefer-offline --no-audit`, { cwd: app, stdio: 'pipe' });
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
}, 180_000);
