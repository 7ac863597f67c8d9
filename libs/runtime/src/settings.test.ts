import { homedir } from 'node:os';
import { join } from 'node:path';
import { scratchFolder } from '@askfirst/testing';
import { loadServerSettings, loadSettings } from './index';

const environment = process.env;
afterEach(() => void (process.env = environment));

function load(env: object, workingFile: string | Buffer = '', homeFile = '') {
  process.env = { ASKFIRST_HOME: scratchFolder({ '.env': homeFile }), ...env };
  return loadServerSettings(scratchFolder({ '.env': workingFile }));
}

test('the environment comes before the working folder, and that before the home', () => {
  const settings = load({ PORT: '1' }, 'PORT=2\nHOST=near', 'PORT=3\nHOST=far\nGROQ_MODEL=home');
  expect(settings).toMatchObject({ port: 1, host: 'near', groqModel: 'home', idleMs: 3_600_000 });
});

test('an empty value or a placeholder is unset', () => {
  const settings = load(
    { GROQ_API_KEY: 'your_api_key_here', PORT: '' },
    'MCP_API_KEY=your_secure_api_key_here',
    'GROQ_API_KEY=real',
  );
  expect(settings).toMatchObject({ groqKey: 'real', port: 3000, agentKeys: undefined });
});

test.each([
  ['CRLF', 'PORT=4000\r\nUSE_HTTPS=false\r\n'],
  ['a BOM', '\ufeffPORT=4000\nUSE_HTTPS=false'],
  ['UTF-16', Buffer.from('\ufeffPORT=4000\r\nUSE_HTTPS=false', 'utf16le')],
  ['other letter case', 'port=4000\nUse_Https=FALSE'],
  [
    'empty lines, comments and quotes',
    '\n\n# a comment\nexport PORT = "4000" # why\n\nUSE_HTTPS=false\n\n',
  ],
])('a .env with %s reads the same', (_what, text) => {
  expect(load({}, text)).toMatchObject({ port: 4000, useHttps: false });
});

test('a .env in UTF-16 without a BOM is named', () => {
  expect(() => load({}, Buffer.from('PORT=1', 'utf16le'))).toThrow(/\.env: it is not UTF-8/);
});

test.each([
  [{ PORT: '80a' }, 'PORT must be a whole number from 0 to 65535'],
  [{ SESSION_TIMEOUT_MS: '-5' }, 'SESSION_TIMEOUT_MS must be a whole number'],
  [{ USE_HTTPS: 'maybe' }, 'USE_HTTPS must be true or false'],
  [{ ASKFIRST_SURFACE: 'window' }, 'ASKFIRST_SURFACE must be one of auto, form, popup, inbox'],
  [{ GROQ_BASE_URL: 'localhost:1' }, 'GROQ_BASE_URL must be a URL'],
  [{ GROQ_API_KEY: '“gsk_quoted”' }, 'GROQ_API_KEY must be printable ASCII'],
  [{ MCP_API_KEY: 'ci:' }, 'MCP_API_KEY must be a key'],
  [{ ASKFIRST_MODEL_URL: 'http://127.0.0.1:1/v1' }, 'ASKFIRST_MODEL must name a model'],
])('%j stops start-up', (env, message) => {
  expect(() => load(env)).toThrow(message);
});

test('keys may be a list of names and keys', () => {
  const [one, two, three] = ['1', '2', '3'].map((digit) => digit.repeat(16));
  expect(load({ MCP_API_KEY: `ci:${one}, cloud:${two},${three}` }).agentKeys).toEqual([
    { name: 'ci', key: one },
    { name: 'cloud', key: two },
    { key: three },
  ]);
});

test.each([
  '${A_SECRET_OF_MINE}',
  'ci:$A_SECRET_OF_MINE',
  '${env:A_SECRET_OF_MINE}',
  '{env:A_SECRET_OF_MINE}',
  '%A_SECRET_OF_MINE%',
  '$(cat</run/secrets/key)',
])('%s in the environment is no key', (MCP_API_KEY) => {
  expect(() => load({ MCP_API_KEY })).toThrow('MCP_API_KEY holds a variable that nothing expanded');
});

test.each(['pa$$word', '$ecret', 'a$HOME', '%C3%A9%40'])('the password %s is kept', (password) => {
  const ASKFIRST_DATABASE_URL = `postgres://me:${password}@db/askfirst?a=1&b=2`;
  expect(load({ ASKFIRST_DATABASE_URL }).databaseUrl).toBe(ASKFIRST_DATABASE_URL);
});

test('a name in capitals comes first, and a bad line counts only where it would be used', () => {
  const settings = load({ PORT: '1' }, 'PORT=$(port)\nHOST=ours\nhost=theirs', 'HOST="far');
  expect(settings).toMatchObject({ port: 1, host: 'ours' });
});

test("the other programs ignore the API's settings, and expand ~ in the home", () => {
  process.env = { PORT: 'nonsense', ASKFIRST_HOME: '~/no-such-askfirst-home' };
  expect(loadSettings().home).toBe(join(homedir(), 'no-such-askfirst-home'));
});
