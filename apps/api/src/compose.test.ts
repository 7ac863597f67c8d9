// compose.yaml without Docker: the environment that it yields, given to the built API.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMON, SERVER } from '@askfirst/runtime';
import {
  AGENT_KEY,
  cleanUp,
  createSandbox,
  INBOX_KEY,
  onCleanUp,
  startApi,
  startModelStandIn,
  WORKSPACE,
} from '@askfirst/testing';
import { parse } from 'yaml';

afterEach(cleanUp);

/** The container has its own values for these, or the API does not read them. */
const NOT_PASSED = [
  ...['ASKFIRST_HOME', 'ASKFIRST_DATABASE_URL', 'HOST', 'PORT'],
  ...['USE_HTTPS', 'SSL_KEY_PATH', 'SSL_CERT_PATH'],
  ...['ASKFIRST_SURFACE', 'ASKFIRST_BROWSER', 'ASKFIRST_AGENT'],
];
const REQUIRED = { POSTGRES_PASSWORD: 'p', MCP_API_KEY: AGENT_KEY, ASKFIRST_INBOX_KEY: INBOX_KEY };

const { api: service } = parse(readFileSync(join(WORKSPACE, 'compose.yaml'), 'utf8')).services;

/** Fills in `${NAME:-default}` and `${NAME:?message}`, as Compose does from a `.env`. */
function containerEnvironment(dotEnv: Record<string, string>): Record<string, string> {
  const given: Record<string, string> = { ...REQUIRED, ...dotEnv };
  const fill = (text: string) =>
    text.replace(/\$\{(\w+):([-?])([^}]*)\}/g, (_, name, kind, rest) => {
      if (!given[name] && kind === '?') throw new Error(`${name}: ${rest}`);
      return given[name] || rest;
    });
  return Object.fromEntries(
    Object.entries<string>(service.environment).map(([name, text]) => [name, fill(text)]),
  );
}

async function generateWith(dotEnv: Record<string, string>) {
  // The database's host name exists only inside Compose's network.
  const env = { ...containerEnvironment(dotEnv), ASKFIRST_DATABASE_URL: '' };
  const api = await startApi(createSandbox(env));
  return (await api.agent('/api/generate', { taskDescription: 'Build a shop' })).body;
}

async function startModel() {
  const model = await startModelStandIn({ questions: ['Which colour?'] });
  onCleanUp(model.close);
  return model;
}

test("every setting in the .env reaches the container, except this machine's own", () => {
  const names = [...Object.values(COMMON), ...Object.values(SERVER)].map(({ name }) => name);
  const env = containerEnvironment(Object.fromEntries(names.map((it) => [it, `my ${it}`])));
  expect(service.env_file).toBeUndefined();
  expect(names.filter((name) => env[name] === `my ${name}`)).toEqual(
    names.filter((name) => !NOT_PASSED.includes(name)),
  );
});

test('the API starts with the unset settings passed as empty', async () => {
  expect(containerEnvironment({})).toMatchObject({ GROQ_MODEL: '', LOG_LEVEL: '' });
  expect(await generateWith({})).toMatchObject({ engine: 'offline' });
});

test('the Groq model that the .env names is the one asked', async () => {
  const model = await startModel();
  await generateWith({ GROQ_API_KEY: 'gsk_test', GROQ_BASE_URL: model.url, GROQ_MODEL: 'mine' });
  expect(model.requests[0]?.body.model).toBe('mine');
});

test('the model server that the .env names writes the questions', async () => {
  const model = await startModel();
  const { questions } = await generateWith({
    ASKFIRST_MODEL_URL: `${model.url}/v1`,
    ASKFIRST_MODEL: 'mine',
    ASKFIRST_MODEL_KEY: 'model-key',
  });
  expect(questions).toMatchObject([{ text: 'Which colour?' }]);
  expect(model.requests).toMatchObject([
    { headers: { authorization: 'Bearer model-key' }, body: { model: 'mine' } },
  ]);
});
