import {
  cleanUp,
  hasClients,
  readInbox,
  runAskfirst,
  startClientMachine,
  until,
  untilWaiting,
} from '@askfirst/testing';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { FORM_HINT, lastResult, untilFormCloses } from './real-clients.fixture';

afterEach(cleanUp);
jest.setTimeout(240_000);

const describeWithClients = hasClients() ? describe : describe.skip;
const REGION = { text: 'Which region?', options: ['eu', 'us'] };
const DEPLOY = { text: 'Deploy now?', kind: 'confirm' };

/** The client in a terminal of 80×24, with no pop-up to be had. */
async function start(name: 'claude-code' | 'codex') {
  const machine = await startClientMachine(name);
  await machine.addAskfirst();
  const terminal = await machine.openTerminal();
  terminal.resize(80, 24);
  let calls = 0;

  async function call(tool: string, input: object) {
    calls += 1;
    machine.model.script({ server: 'askfirst', call: tool, input }, { say: `Settled ${calls}.` });
    await terminal.submit(`Task ${calls}`);
    return (await untilWaiting(machine)).at(-1)!;
  }
  return {
    machine,
    terminal,
    call,
    /** Resolves once the form shows, and has for as long as a person takes at least. */
    async showForm(...questions: object[]) {
      const session = await call('ask_questions', { questions });
      await terminal.untilShown(FORM_HINT);
      const shownAt = Date.now();
      await until(() => Date.now() - shownAt > 700);
      return session;
    },
    /** Sends a key, and waits for what it brings up. */
    async press(key: string, shown: string) {
      terminal.press(key);
      return terminal.untilShown(shown);
    },
    async result() {
      await terminal.untilShown(`Settled ${calls}.`);
      await untilFormCloses(terminal);
      return lastResult(machine);
    },
    /** Leaves the inbox empty for the next call. */
    decline: ({ sessionId }: { sessionId: string }) => runAskfirst(machine, 'decline', sessionId),
  };
}

describeWithClients.each(['claude-code', 'codex'] as const)('the form of the real %s', (name) => {
  test('closes when the answer comes from the inbox, and is not sent for what it would cut', async () => {
    const { machine, terminal, call, showForm, result, decline } = await start(name);
    const { sessionId } = await showForm(REGION);
    await runAskfirst(machine, 'answer', sessionId, 'q1', 'us');
    expect(await result()).toMatchObject({
      answers: [{ answer: 'us' }],
      next: 'Go on with these answers.',
    });
    expect(terminal.screen()).not.toContain(FORM_HINT);

    const steps = `${'A harmless step\n'.repeat(20)}Drop the table`;
    for (const [tool, input] of [
      ['ask_questions', { questions: [{ ...DEPLOY, details: steps }] }],
      ['ask_user', { projectName: 'shop', message: steps }],
    ] as const) {
      const session = await call(tool, input);
      // A form would be sent at once.
      await until(() => Date.now() - Date.parse(session.createdAt) > 2000);
      expect(terminal.screen()).not.toContain(FORM_HINT);
      await decline(session);
      expect(JSON.stringify(await result())).toMatch(/declined/i);
    }
  });

  test('shows whole the longest approval that it is sent', async () => {
    const { terminal, showForm } = await start(name);
    const rows = name === 'codex' ? 9 : 3;
    const lines = Array.from({ length: rows }, (_, row) => `${row} ${'x'.repeat(71)}`);
    await showForm({ ...DEPLOY, details: lines.join('\n') });
    for (const line of [DEPLOY.text, ...lines, 'Your answer']) {
      expect(terminal.screen()).toContain(line);
    }
  });

  test('leaves the question open on Esc', async () => {
    const { machine, terminal, showForm, result } = await start(name);
    await showForm(DEPLOY);
    terminal.press('Escape');
    expect(await result()).toMatchObject({ status: 'pending', answers: [] });
    expect(await readInbox(machine)).toMatchObject([{ open: ['q1'] }]);
  });
});

describeWithClients('the form of the real claude-code', () => {
  test('starts unset, and takes a yes that was chosen', async () => {
    const { terminal, showForm, press, result } = await start('claude-code');
    await showForm(DEPLOY);
    expect(terminal.screen()).toContain('not set');
    await press('Space', 'Yes');
    await press('Enter', '❯ Accept');
    terminal.press('Enter');
    expect((await result()).answers).toMatchObject([{ answer: 'yes', source: 'person' }]);
  });
});

describeWithClients('the form of the real codex', () => {
  test('approves only on a typed yes', async () => {
    const { terminal, showForm, result } = await start('codex');
    await showForm(DEPLOY);
    terminal.press('Enter');
    expect(await result()).toMatchObject({ status: 'pending', answers: [] });

    const reply = async (words: string) => {
      await showForm(DEPLOY);
      terminal.paste(words);
      await terminal.untilShown(`› ${words}`);
      terminal.press('Enter');
      return result();
    };
    expect(await reply('not before 2pm')).toMatchObject({
      status: 'pending',
      next: expect.stringContaining('not before 2pm'),
    });
    expect((await reply('Yes')).answers).toMatchObject([{ answer: 'yes', source: 'person' }]);
  });

  test('chooses and remembers nothing on Enter alone, and shows a batch with a multiple choice', async () => {
    const { machine, terminal, showForm, press, result, decline } = await start('codex');
    const session = await showForm(REGION);
    await press('Enter', 'Or in your own words');
    expect(await press('Enter', 'Remember for this project')).toContain('this same question');
    terminal.press('Enter');
    expect(await result()).toMatchObject({ status: 'pending', answers: [] });
    expect(await readInbox(machine)).toMatchObject([{ open: ['q1'] }]);
    await decline(session);

    await showForm(REGION, { text: 'Which sign-ins?', kind: 'multi', options: ['Mail', 'SSO'] });
    await press('Down', '› 2. eu');
    await press('Enter', 'Field 2/5');
    await press('Enter', 'Which sign-ins?');
    terminal.paste('sso, mail');
    await terminal.untilShown('› sso, mail');
    await press('Enter', 'Field 4/5');
    await press('Enter', 'Field 5/5');
    terminal.press('Enter');
    expect((await result()).answers).toMatchObject([{ answer: 'eu' }, { answer: ['SSO', 'Mail'] }]);
    expect((await runAskfirst(machine, 'decisions')).stdout).not.toContain(REGION.text);
  });
});
