import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type ChatPerson,
  type ChatService,
  cleanUp,
  createSandbox,
  findProgram,
  openTerminal,
  readInbox,
  runAskfirst,
  type Sandbox,
  startAskfirst,
  startSlack,
  startTelegram,
  until,
} from '@askfirst/testing';

afterEach(cleanUp);

const inTmux = findProgram('tmux') ? describe : describe.skip;

const envFileOf = ({ home }: Sandbox) => join(home, '.env');
const savedIn = (sandbox: Sandbox) => readFileSync(envFileOf(sandbox), 'utf8');

/** It knows only the service's address, and what its .env says. */
function machine({ env }: ChatService, dotEnv?: string) {
  const address = Object.entries(env).filter(([name]) => name.endsWith('_API'));
  const sandbox = createSandbox({ ...Object.fromEntries(address), USER: 'Ada' });
  if (dotEnv) {
    mkdirSync(sandbox.home);
    writeFileSync(envFileOf(sandbox), dotEnv);
  }
  return sandbox;
}

function connected({ env }: ChatService) {
  return Object.entries(env)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('');
}

async function sendCode(person: ChatPerson, shown: () => string) {
  const [code] = await until(() => /\b[0-9a-f]{24}\b/.exec(shown()), 'the code');
  person.write(`/start ${code}`);
}

async function sayYes(person: ChatPerson) {
  await person.tap(await person.untilMessage('test question', 'Yes'), 'Yes');
}

describe.each([
  ['telegram', startTelegram],
  ['slack', startSlack],
])('connect %s', (service, start) => {
  const USERS = `ASKFIRST_${service.toUpperCase()}_USERS`;

  test('takes piped tokens, lists only who sends the code, and ends with a test question', async () => {
    const chat = await start();
    const before = '\ufeff# Mine\r\nLOG_LEVEL=warn';
    const sandbox = machine(chat, before);
    const { child, output, finished } = startAskfirst(sandbox, 'connect', service, '--json');
    child.stdin.end(chat.tokens.map((token) => ` ${token}\r\n`).join(''));
    await until(chat.listeners);
    chat.stranger.write('/start 0123');
    await sendCode(chat.ada, () => output.stderr);
    await sayYes(chat.ada);

    const { code, stdout, stderr } = await finished;
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { answer: 'yes', answeredBy: 'Ada' }]);
    for (const token of chat.tokens) {
      expect(stdout + stderr).not.toContain(token);
      expect(savedIn(sandbox)).toContain(`=${token}\r\n`);
    }
    expect(savedIn(sandbox).startsWith(`${before}\r\n`)).toBe(true);
    expect(savedIn(sandbox)).toContain(`${USERS}=Ada:${chat.ada.id}\r\n`);
    expect(statSync(envFileOf(sandbox)).mode & 0o077).toBe(0);
    expect(chat.ada.messages()).toMatchObject([{ buttons: expect.not.arrayContaining(['Yes']) }]);
    expect([chat.stranger.messages(), chat.violations]).toEqual([[], []]);
  });

  test.each([
    ['is refused', (token: string) => `${token}x\n`, /_TOKEN was refused/],
    ['is none', () => 'my token\n', /_TOKEN must be/],
    ['never comes', () => '', /_TOKEN must be/],
  ])('saves nothing if a token %s', async (_, typed, cause) => {
    const chat = await start();
    const sandbox = machine(chat);
    const { child, finished } = startAskfirst(sandbox, 'connect', service);
    child.stdin.end(chat.tokens.map(typed).join(''));
    const { code, stderr } = await finished;
    expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
    for (const token of chat.tokens) expect(stderr).not.toContain(token);
    expect(existsSync(envFileOf(sandbox))).toBe(false);
  });

  inTmux('in a terminal', () => {
    test('asks for new tokens in place of revoked ones, and does not show them', async () => {
      const chat = await start();
      const sandbox = machine(chat, connected(chat).replace(/(TOKEN=.*)/g, '$1-old'));
      const terminal = openTerminal(sandbox, 'connect', service);
      await terminal.untilShown('was refused');
      for (const [index, token] of chat.tokens.entries()) {
        await until(() => terminal.screen().split('(not shown)').length > index + 1);
        terminal.paste(`${token}\n`);
      }
      await terminal.untilShown('Add another person?');
      terminal.press('Enter');
      await until(chat.listeners);
      await sayYes(chat.ada);
      const screen = await terminal.untilShown('exit 0');
      expect(screen).toContain('ada answered: yes');
      for (const token of chat.tokens) expect(screen).not.toContain(token);
      expect(savedIn(sandbox)).toBe(connected(chat));
    });

    test('adds a person, under a name of their own, while another process holds the channel', async () => {
      const chat = await start();
      const sandbox = machine(chat, connected(chat).replace('=ada:', '=Sam:'));
      startAskfirst(sandbox, 'relay');
      await until(chat.listeners);
      const terminal = openTerminal(sandbox, 'connect', service);
      await terminal.untilShown('Add another person?');
      terminal.press('y', 'Enter');
      await sendCode(chat.stranger, terminal.screen);
      await sayYes(chat.stranger);
      const { id } = chat.stranger;
      expect(await terminal.untilShown('exit 0')).toContain(`${id} answered: yes`);
      expect(savedIn(sandbox)).toMatch(
        new RegExp(`${USERS}=Sam:${chat.ada.id},(Sam-)?${id}:${id}\n`),
      );
      expect(chat.stranger.messages()).toHaveLength(1);
    });
  });
});

inTmux('in a terminal', () => {
  test('Ctrl+C at the token saves nothing', async () => {
    const sandbox = machine(await startTelegram());
    const terminal = openTerminal(sandbox, 'connect', 'telegram');
    await terminal.untilShown('(not shown)');
    terminal.press('C-c');
    await terminal.untilShown('\nexit 130');
    expect(existsSync(envFileOf(sandbox))).toBe(false);
  });
});

test('a signal before anybody has sent the code saves nothing', async () => {
  const telegram = await startTelegram();
  const sandbox = machine(telegram);
  const connecting = startAskfirst(sandbox, 'connect', 'telegram');
  connecting.child.stdin.end(telegram.tokens[0]);
  await until(telegram.listeners);
  expect((await connecting.stop('SIGINT')).code).toBe(130);
  expect(existsSync(envFileOf(sandbox))).toBe(false);
});

test('a signal at the test question takes that question back', async () => {
  const telegram = await startTelegram();
  const sandbox = machine(telegram, connected(telegram));
  const connecting = startAskfirst(sandbox, 'connect', 'Telegram');
  await telegram.ada.untilMessage('test question', 'Yes');
  expect((await connecting.stop('SIGINT')).code).toBe(130);
  expect(telegram.ada.messages()).toMatchObject([{ buttons: [] }]);
  expect(await readInbox(sandbox)).toEqual([]);
});

test('another service is a wrong call', async () => {
  expect(await runAskfirst(createSandbox(), 'connect', 'discord')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('connect telegram'),
  });
});
