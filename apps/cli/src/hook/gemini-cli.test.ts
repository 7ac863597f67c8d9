import { cleanUp, type ClientMachine, hasClients, until } from '@askfirst/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { askLater, runningHooks } from './hooked-client.fixture';
import {
  type Chat,
  type Inbox,
  openChat,
  openInbox,
  setUpHooks,
  WORDS,
} from './locking-client.fixture';

const OWN_DIALOG = 'Enter to select';
const DATABASE = {
  question: 'Which database?',
  header: 'Database',
  type: 'choice',
  options: [
    { label: 'SQLite', description: 'One file' },
    { label: 'PostgreSQL', description: 'A server' },
  ],
};
const LOGINS = {
  question: 'Which logins?',
  header: 'Logins',
  type: 'choice',
  multiSelect: true,
  options: ['Email', 'GitHub', 'Google'].map((label) => ({ label, description: `By ${label}` })),
};
const NAME = { question: 'What is it called?', header: 'Name', type: 'text' };
const TESTS = { question: 'Add tests?', header: 'Tests', type: 'yesno' };

const askUser = (...questions: object[]) => ({ call: 'ask_user', input: { questions } });

(hasClients() ? describe : describe.skip)('the real Gemini CLI, with hooks', () => {
  let machine: ClientMachine;
  let inbox: Inbox;
  let chat: Chat;

  beforeAll(async () => {
    machine = await setUpHooks('gemini-cli', '--hooks');
    inbox = await openInbox(machine);
    chat = await openChat(machine, 'esc to cancel');
  });
  afterAll(cleanUp);

  async function chooseInTerminal() {
    await chat.terminal.untilShown(OWN_DIALOG);
    chat.terminal.press('Enter');
    return chat.settle();
  }

  async function untilLocked(...questions: object[]) {
    await inbox.away('on');
    await chat.begin(askUser(...questions));
    await chat.terminal.untilShown('this waits in the inbox');
    return inbox.untilCard();
  }

  test('keeps its own dialog for a question while away is off, and makes no card', async () => {
    await chat.begin(askUser(DATABASE));
    expect(await chooseInTerminal()).toContain('SQLite');
    expect((await inbox.person.listSessions()).sessions).toEqual([]);
  });

  test('has each kind of question answered from the inbox while away is on', async () => {
    const card = await untilLocked(DATABASE, LOGINS, NAME, TESTS);
    expect(card.questions).toMatchObject([
      { text: DATABASE.question, kind: 'single', options: ['SQLite', 'PostgreSQL'] },
      { text: LOGINS.question, kind: 'multi', options: ['Email', 'GitHub', 'Google'] },
      { text: NAME.question, kind: 'text' },
      { text: TESTS.question, kind: 'confirm' },
    ]);
    expect(JSON.stringify(card.questions)).toContain('A server');
    await inbox.answer(
      card,
      { answer: 'PostgreSQL', note: 'Version 17' },
      { answer: ['Email', 'Google'] },
      { answer: WORDS },
      { answer: 'yes' },
    );
    expect(await chat.settle()).toContain(
      [
        'Question: Which database?\nAnswer: PostgreSQL\nNote: Version 17',
        'Question: Which logins?\nAnswer: Email, Google',
        `Question: What is it called?\nAnswer: ${WORDS}`,
        'Question: Add tests?\nAnswer: yes',
      ].join('\n\n'),
    );
  });

  test('gets its dialog back when away goes off while a hook waits', async () => {
    await untilLocked(DATABASE);
    await inbox.away('off');
    expect(await chooseInTerminal()).toContain('SQLite');
    expect(await inbox.cards()).toEqual([]);
  });

  test('keeps the card after Esc, and gets its answer with the next prompt', async () => {
    const card = await untilLocked(NAME);
    chat.terminal.press('Escape');
    await chat.terminal.untilShown('Request cancelled');
    await inbox.answer(card, { answer: 'Corner' });
    await chat.turn();
    expect(chat.newsOf(card)).toMatchObject([{ answer: 'Corner' }]);
  });

  test('gets a late answer and a message with its next prompt, exactly and once', async () => {
    await inbox.away('off');
    await chat.turn(askLater('Which region?'));
    const card = await inbox.untilCard();
    await inbox.answer(card, { answer: WORDS });
    await inbox.person.tell({ sessionId: card.sessionId, text: 'Keep a < b' });
    await chat.turn();
    await chat.turn();
    expect(chat.newsOf(card)).toMatchObject([{ answer: WORDS }, { text: 'Keep a < b' }]);
  });

  test("names its chat to askfirst's tools, so the chat after /clear gets nothing of it", async () => {
    await chat.turn(askLater('Which port?'));
    const old = await inbox.untilCard();
    // A hook made the first card, under the chat's id.
    expect(old.agentTag).toBe((await inbox.person.listHistory()).sessions.at(-1)!.agentTag);
    await inbox.answer(old, { answer: 'For the old chat' });

    chat.terminal.type('/clear');
    await chat.terminal.untilShown('start a new session');
    chat.terminal.press('Enter');
    await until(() => !chat.terminal.colouredScreen().includes('Settled'), 'a clear screen');
    await chat.turn(askLater('Which port?'));
    expect(machine.model.turns.at(-1)!.text).not.toContain('For the old chat');
    const card = await inbox.untilCard();
    expect(card.agentTag).not.toBe(old.agentTag);
    await inbox.answer(card, { answer: '8443' });
  });

  test('leaves no card and no hook when it quits while one waits', async () => {
    await untilLocked(NAME);
    chat.terminal.press('C-d', 'C-d');
    await chat.terminal.untilShown('exit 0');
    await inbox.untilEmpty();
    await until(() => runningHooks(machine).length === 0, 'the hook to end');
  });

  test('lets a headless run exit with a question open, also while away is on', async () => {
    await inbox.away('on');
    machine.model.script(askLater('Which host?'), askUser(NAME), { say: 'Asked.' });
    const { code, stdout } = await machine.startHeadless('Ask').finished;
    expect({ code, stdout }).toEqual({ code: 0, stdout: 'Asked.\n' });
    expect(await inbox.cards()).toMatchObject([{ title: 'Which host?' }]);
  });
});
