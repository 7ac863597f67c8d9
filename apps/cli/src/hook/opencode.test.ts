import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, hasClients, startClientMachine, type Step, until } from '@askfirst/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import {
  askLater,
  DATABASES,
  type HookedChat,
  LOGINS,
  openHookedChat,
  readAsTold,
  runningHooks,
  setUpHooks,
  wakingsIn,
} from './hooked-client.fixture';

const describeWithClients = hasClients() ? describe : describe.skip;

/** By default OpenCode asks for none of these. */
const FILES = {
  'opencode.json': JSON.stringify({
    permission: { bash: 'ask', edit: 'ask', askfirst_ask_clarification: 'ask' },
  }),
  'prices.txt': 'tea 2\ncoffee 3\n',
};

function run(command: string): Step {
  return { call: 'bash', input: { command, description: 'A step of the task' } };
}

function ask(...questions: object[]): Step {
  const usual = { header: 'Choice', options: DATABASES };
  return { call: 'question', input: { questions: questions.map((one) => ({ ...usual, ...one })) } };
}

describeWithClients('the real OpenCode in its terminal, with the plug-in', () => {
  let chat: HookedChat;

  beforeAll(async () => {
    chat = await openHookedChat(await startClientMachine('opencode', { files: FILES }), 'opencode');
  });
  afterAll(cleanUp);

  test('its questions are answered from the inbox, and their dialog closes', async () => {
    await chat.prompt(
      ask(
        { question: 'Which database?' },
        { question: 'Which logins?', multiple: true, options: LOGINS },
      ),
    );
    const card = await chat.untilCard('Which database?');
    expect(card).toMatchObject({
      client: 'opencode',
      dialog: 'question',
      questions: [
        {
          kind: 'single',
          optionDescriptions: { SQLite: 'One file', PostgreSQL: 'Needs a server' },
        },
        { kind: 'multi', options: ['Email', 'Google', 'GitHub'] },
      ],
    });
    await chat.terminal.untilShown('Needs a server');
    await chat.answer(
      card,
      { answer: 'PostgreSQL', note: 'Version 17 or later' },
      { answer: ['Email', 'GitHub'] },
    );

    const { result } = await chat.untilEnd();
    expect(result).toContain('"Which database?"="PostgreSQL, Note: Version 17 or later"');
    expect(result).toContain('"Which logins?"="Email, GitHub"');
    expect(chat.terminal.screen()).not.toContain('Needs a server');
  });

  test('a granted command runs, and the model gets the note that came with the yes', async () => {
    await chat.prompt(run('touch granted.txt'));
    const card = await chat.untilCard('touch granted.txt');
    expect(card.questions[0]!.details).toContain(chat.machine.cwd);
    expect(chat.hasFile('granted.txt')).toBe(false);
    await chat.answer(card, { answer: 'yes', note: 'Remove it afterwards' });

    expect((await chat.untilEnd()).text).toContain('Remove it afterwards');
    expect(chat.hasFile('granted.txt')).toBe(true);
  });

  test('a refused command does not run, and the model gets the note', async () => {
    await chat.prompt(run('touch refused.txt'));
    const card = await chat.untilCard('touch refused.txt');
    await chat.answer(card, { answer: 'no', note: 'Use the scratch folder' });

    expect((await chat.untilEnd()).result).toContain('Use the scratch folder');
    expect(chat.hasFile('refused.txt')).toBe(false);
  });

  test('a command for another folder shows that folder', async () => {
    mkdirSync(join(chat.machine.cwd, 'uploads'));
    await chat.prompt({
      call: 'bash',
      input: { command: 'touch elsewhere.txt', workdir: 'uploads', description: 'A step' },
    });
    const card = await chat.untilCard('touch elsewhere.txt');
    expect(card.questions[0]!.details).toContain(join(chat.machine.cwd, 'uploads'));
    await chat.answer(card, { answer: 'yes' });

    await chat.untilEnd();
    expect(chat.hasFile('uploads/elsewhere.txt')).toBe(true);
  });

  test('an edit of a file shows its diff', async () => {
    const filePath = join(chat.machine.cwd, 'prices.txt');
    await chat.prompt(
      { call: 'read', input: { filePath } },
      { call: 'edit', input: { filePath, oldString: 'tea 2', newString: 'tea 4' } },
    );
    const card = await chat.untilCard('+tea 4');
    expect(card.questions[0]!.details).toContain('\n-tea 2\n+tea 4\n coffee 3\n');
    expect(card.questions[0]!.details).toContain(filePath);
    await chat.answer(card, { answer: 'yes' });

    await chat.untilEnd();
    expect(readFileSync(filePath, 'utf8')).toBe('tea 4\ncoffee 3\n');
  });

  test('an answer, a yes and a no in the terminal each close the card', async () => {
    await chat.prompt(
      ask({ question: 'Which store for the tests?' }),
      run('touch by-hand.txt'),
      run('touch never.txt'),
    );
    // The turn goes on until the last, so it is not its end that closes them.
    for (const [text, dialog, key] of [
      ['Which store for the tests?', 'Needs a server', 'Enter'],
      ['touch by-hand.txt', 'Allow once', 'Enter'],
      ['touch never.txt', 'Allow once', 'Escape'],
    ] as const) {
      const card = await chat.untilCard(text);
      await chat.terminal.untilShown(dialog);
      chat.terminal.press(key);
      await chat.untilWithdrawn(card);
    }
    expect(chat.hasFile('by-hand.txt')).toBe(true);
    expect(chat.hasFile('never.txt')).toBe(false);
  });

  test("a tool of askfirst's that is not allowed still needs a permission, and has the chat's id", async () => {
    const input = { prompt: 'Which region?' };
    await chat.prompt({ server: 'askfirst', call: 'ask_clarification', input });
    const permission = await chat.untilCard('askfirst_ask_clarification');
    expect(permission.questions[0]!.details).toContain('Which region?');
    await chat.terminal.untilShown('Allow once');
    await chat.answer(permission, { answer: 'yes', note: 'Ask freely' });
    const question = await chat.untilCard('"text":"Which region?"');
    await chat.answer(question, { answer: 'eu-north-7' });

    const { result } = await chat.untilEnd();
    expect(result).toContain('eu-north-7');
    expect(result).toContain('Ask freely');
    expect(await chat.conversationOf(question)).toBe(await chat.conversationOf(permission));
  });

  test('a late answer wakes the stopped agent once, and so does a message', async () => {
    await chat.prompt(askLater('Which colour?'));
    const card = await chat.untilCard('Which colour?');
    const before = wakingsIn(await chat.untilEnd());
    // A second stop, whose waiter must take the place of the first.
    await chat.prompt();
    await chat.untilEnd();

    chat.script(readAsTold);
    await chat.answer(card, { answer: 'Burnt orange' });
    expect((await chat.untilEnd()).result).toContain('Burnt orange');

    chat.script(readAsTold);
    await chat.person.tell({ sessionId: card.sessionId, text: 'Make the logo match' });
    expect((await chat.untilEnd()).result).toContain('Make the logo match');

    await chat.prompt();
    expect(wakingsIn(await chat.untilEnd())).toBe(before + 2);
  });

  test("a subagent's dialog comes to the inbox, and its late answer wakes the chat", async () => {
    const task = { description: 'Pick a font', prompt: 'Do the subtask', subagent_type: 'general' };
    await chat.prompt(
      { call: 'task', input: task },
      run('touch sub.txt'),
      askLater('Which font?'),
      {
        say: 'I have asked.',
      },
    );
    await chat.answer(await chat.untilCard('touch sub.txt'), { answer: 'yes' });
    const card = await chat.untilCard('Which font?');
    await chat.untilEnd();
    expect(chat.hasFile('sub.txt')).toBe(true);

    chat.script(readAsTold);
    await chat.answer(card, { answer: 'Garamond' });
    expect((await chat.untilEnd()).result).toContain('Garamond');
  });

  test('a chat that was planning is still planning when it is woken', async () => {
    chat.terminal.press('Tab');
    await chat.terminal.untilShown('Plan ·');
    await chat.prompt(askLater('Which paper?'));
    const card = await chat.untilCard('Which paper?');
    await chat.untilEnd();

    chat.script();
    await chat.answer(card, { answer: 'Recycled' });
    const { text } = await chat.untilEnd();
    expect(text.slice(text.lastIndexOf('Recycled'))).toMatch(/plan mode (is )?active/i);
  });

  test('no waiter is left after it exits', async () => {
    await chat.prompt(askLater('Which size?'));
    await chat.untilEnd();
    await until(() => runningHooks(chat.machine).length > 0, 'the waiter');
    chat.terminal.press('C-c');
    await chat.terminal.untilShown('exit 0');
    await until(() => runningHooks(chat.machine).length === 0, 'the waiter to end');
  });
});

describeWithClients('the real OpenCode with no terminal, with the plug-in', () => {
  afterEach(cleanUp);

  test('exits with a question open, and leaves no hook or card of its own', async () => {
    const machine = await startClientMachine('opencode', { files: FILES });
    const { person } = await setUpHooks(machine, 'opencode');
    machine.model.script(askLater('Which colour?'), run('touch unasked.txt'));

    const { code, stderr } = await machine.startHeadless('Paint the shop').finished;
    expect(code).toBe(0);
    expect(stderr).toContain('auto-rejecting');
    await until(() => runningHooks(machine).length === 0, 'the hooks to end');
    expect((await person.listInbox()).sessions).toMatchObject([{ title: 'Which colour?' }]);
  });
});
