import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  hasClients,
  startClientMachine,
  type Step,
  type Turn,
  until,
} from '@askfirst/testing';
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

const BETWEEN_KEYS_MS = 2000;
const describeWithClients = hasClients() ? describe : describe.skip;

const FLAGS = [
  ...['--permission-mode', 'default'],
  ...['--allowedTools', 'mcp__askfirst__ask_questions,mcp__askfirst__get_context'],
];

function run(command: string) {
  return { call: 'Bash', input: { command, description: 'A step of the task' } };
}

function ask(...questions: object[]): Step {
  const usual = { header: 'Choice', multiSelect: false, options: DATABASES };
  return {
    call: 'AskUserQuestion',
    input: { questions: questions.map((one) => ({ ...usual, ...one })) },
  };
}

describeWithClients('the real Claude Code in its terminal, with hooks', () => {
  let chat: HookedChat;

  beforeAll(async () => {
    const files = { 'prices.txt': 'tea 2\ncoffee 3\n' };
    const machine = await startClientMachine('claude-code', { files });
    chat = await openHookedChat(machine, 'claude-code', ...FLAGS);
  });
  afterAll(cleanUp);

  test('its questions are answered from the inbox, and their dialog closes', async () => {
    await chat.prompt(
      ask(
        { question: 'Which database?' },
        { question: 'Which logins?', multiSelect: true, options: LOGINS },
      ),
    );
    const card = await chat.untilCard('Which database?');
    expect(card).toMatchObject({
      client: 'claude-code',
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
    expect(result).toContain('"Which database?"="PostgreSQL"');
    expect(result).toContain('Version 17 or later');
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

  test('the model gets the note of a yes after a command that fails too', async () => {
    await chat.prompt(run('touch missing/file.txt'));
    const card = await chat.untilCard('touch missing/file.txt');
    await chat.answer(card, { answer: 'yes', note: 'The folder may be gone' });

    const { result, text } = await chat.untilEnd();
    expect(result).toContain('No such file');
    expect(text).toContain('The folder may be gone');
  });

  test('a refused command does not run, and the model gets the note', async () => {
    await chat.prompt(run('touch refused.txt'));
    const card = await chat.untilCard('touch refused.txt');
    await chat.answer(card, { answer: 'no', note: 'Use the scratch folder' });

    expect((await chat.untilEnd()).result).toContain('Use the scratch folder');
    expect(chat.hasFile('refused.txt')).toBe(false);
  });

  test('an edit and a rewrite of a file show their diffs', async () => {
    const file = join(chat.machine.cwd, 'prices.txt');
    await chat.prompt(
      { call: 'Read', input: { file_path: file } },
      { call: 'Edit', input: { file_path: file, old_string: 'tea 2', new_string: 'tea 4' } },
      { call: 'Write', input: { file_path: file, content: 'tea 4\ncocoa 5\n' } },
    );
    const edit = await chat.untilCard('+tea 4');
    expect(edit.questions[0]!.details).toContain('\n-tea 2\n+tea 4\n');
    await chat.answer(edit, { answer: 'yes' });
    const rewrite = await chat.untilCard('cocoa');
    expect(rewrite.questions[0]!.details).toContain('\n tea 4\n-coffee 3\n+cocoa 5\n');
    await chat.answer(rewrite, { answer: 'yes' });

    await chat.untilEnd();
    expect(readFileSync(file, 'utf8')).toBe('tea 4\ncocoa 5\n');
  });

  test('an answer, a yes and a no in the terminal each close the card', async () => {
    const file = join(chat.machine.cwd, 'prices.txt');
    await chat.prompt(
      ask({ question: 'Which store for the tests?' }),
      run('touch by-hand.txt'),
      run('touch missing/by-hand.txt'),
      { call: 'Read', input: { file_path: file } },
      { call: 'Edit', input: { file_path: file, old_string: 'tea', new_string: 'mate' } },
      run('touch never.txt'),
    );
    // The turn goes on throughout, so it is not its end that closes them.
    for (const [text, dialog, key] of [
      ['Which store for the tests?', 'Needs a server', '1'],
      ['touch by-hand.txt', 'Do you want to proceed?', '1'],
      ['touch missing/by-hand.txt', 'Do you want to proceed?', '1'],
      ['+mate', 'Do you want to make this edit', '1'],
      ['touch never.txt', 'Do you want to proceed?', 'Escape'],
    ] as const) {
      const card = await chat.untilCard(text);
      await chat.terminal.untilShown(dialog);
      // It ignores keys when a dialog has just opened. The next dialog comes only after this card has gone.
      let pressedAt = 0;
      await until(async () => {
        const isShown = chat.terminal.screen().includes(dialog);
        if ((await chat.person.read(card.sessionId)).status === 'withdrawn') return true;
        if (!isShown || Date.now() - pressedAt < BETWEEN_KEYS_MS) return false;
        pressedAt = Date.now();
        chat.terminal.press(key);
        return false;
      }, `the card of "${text}" to close`);
    }
    expect(chat.hasFile('by-hand.txt')).toBe(true);
    expect(chat.hasFile('never.txt')).toBe(false);
  });

  test("a tool of askfirst's that is not allowed still needs a permission, and has the chat's id", async () => {
    const input = { prompt: 'Which region?' };
    await chat.prompt({ server: 'askfirst', call: 'ask_clarification', input });
    const permission = await chat.untilCard('mcp__askfirst__ask_clarification');
    expect(permission.dialog).toBe('permission');
    await chat.terminal.untilShown('Do you want to proceed?');
    await chat.answer(permission, { answer: 'yes' });
    const question = await chat.untilCard('"text":"Which region?"');
    await chat.answer(question, { answer: 'eu-north-7' });

    expect((await chat.untilEnd()).result).toContain('eu-north-7');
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
    const woken = await chat.untilEnd();
    expect(woken.result).toContain('Burnt orange');
    expect(woken.text).toContain('From askfirst: the person');
    expect(chat.terminal.screen()).toContain('News from askfirst');

    chat.script(readAsTold);
    await chat.person.tell({ sessionId: card.sessionId, text: 'Make the logo match' });
    expect((await chat.untilEnd()).result).toContain('Make the logo match');

    await chat.prompt();
    expect(wakingsIn(await chat.untilEnd())).toBe(before + 2);
  });

  test('a plan is sent back with two comments, and then approved', async () => {
    const write =
      (content: string): Step =>
      ({ text }) => ({
        call: 'Write',
        input: { file_path: /\/\S+\/plans\/\S+\.md/.exec(text)?.[0], content },
      });
    const propose = { call: 'ExitPlanMode', input: {} };
    await chat.prompt(
      { call: 'EnterPlanMode', input: {} },
      write('# Refunds\n\n1. Drop the orders table\n2. Deploy on Friday\n'),
      propose,
      write('# Refunds\n\n1. Add a column\n2. Deploy on Monday\n'),
      propose,
    );
    const first = await chat.untilCard('Deploy on Friday');
    expect(first.dialog).toBe('plan');
    const comments = [
      { quote: 'Drop the orders table', text: 'Keep the data' },
      { quote: 'Deploy on Friday', text: 'Not before a weekend' },
    ];
    await chat.answer(first, { answer: 'no', comments });
    const second = await chat.untilCard('Deploy on Monday');
    expect(chat.machine.model.turns.at(-1)!.results.at(-2)).toMatch(
      /Drop the orders table.*Keep the data.*Deploy on Friday.*Not before a weekend/s,
    );
    await chat.terminal.untilShown('Would you like to proceed?');
    await chat.answer(second, { answer: 'yes', note: 'Start with the migration' });

    const { result, text } = await chat.untilEnd();
    expect(result).toMatch(/approved your plan.*Deploy on Monday/s);
    expect(text).toContain('Start with the migration');
    expect(chat.terminal.screen()).not.toContain('plan mode on');
  });

  test('after /clear, an old answer wakes nothing and reaches no new chat', async () => {
    await chat.prompt(askLater('Which font?'));
    const old = await chat.untilCard('Which font?');
    await chat.untilEnd();
    await until(() => runningHooks(chat.machine).length > 0, 'the waiter');
    chat.terminal.type('/clear');
    await chat.terminal.untilShown('/clear');
    chat.terminal.press('Enter');
    await until(() => runningHooks(chat.machine).length === 0, 'the waiter to end');
    await chat.answer(old, { answer: 'Garamond' });

    await chat.prompt(askLater('Which paper?'));
    const fresh = await chat.untilCard('Which paper?');
    await chat.untilEnd();
    chat.script(readAsTold);
    await chat.answer(fresh, { answer: 'Recycled' });
    const woken = await chat.untilEnd();
    expect(woken.result).toContain('Recycled');
    expect(wakingsIn(woken)).toBe(1);
    expect(woken.text).not.toMatch(/Garamond|Which font/);
  });

  test('no waiter is left after it exits', async () => {
    await chat.prompt(askLater('Which size?'));
    await chat.untilEnd();
    await until(() => runningHooks(chat.machine).length > 0, 'the waiter');
    chat.terminal.type('/exit');
    await chat.terminal.untilShown('/exit');
    chat.terminal.press('Enter');
    await chat.terminal.untilShown('exit 0');
    await until(() => runningHooks(chat.machine).length === 0, 'the waiter to end');
  });
});

describeWithClients('the real Claude Code, with hooks', () => {
  afterEach(cleanUp);

  test("a subagent's card outlasts the chat's turn, and the subagent gets none of the chat's news", async () => {
    const machine = await startClientMachine('claude-code');
    const chat = await openHookedChat(machine, 'claude-code', ...FLAGS);
    const isOfChat = ({ text }: Turn) => text.includes('Start turn');
    const task = { description: 'Make a file', prompt: 'Do the subtask', run_in_background: true };
    const step: Step = (turn) => {
      if (!isOfChat(turn)) return turn.results[0] ? { say: 'Made it.' } : run('touch sub.txt');
      if (!turn.text.includes(task.prompt)) return { call: 'Agent', input: task };
      if (turn.text.includes('Carry on')) return { say: `Woken ${wakingsIn(turn)} times.` };
      return {
        server: 'askfirst',
        call: 'ask_questions',
        input: { questions: [{ text: 'What next?' }] },
      };
    };
    await chat.prompt(...Array<Step>(20).fill(step));
    const permission = await chat.untilCard('touch sub.txt');
    const question = await chat.untilCard('What next?');
    await chat.answer(question, { answer: 'Carry on' });
    await chat.terminal.untilShown('Woken 0 times.');
    // By the time that it is woken, the hooks of a stop and of a prompt have run.
    await chat.person.tell({ sessionId: question.sessionId, text: 'No hurry' });
    await chat.terminal.untilShown('Woken 1 times.');
    await chat.answer(permission, { answer: 'yes', note: 'Only this once' });

    await machine.model.untilSent('Made it.');
    expect(chat.hasFile('sub.txt')).toBe(true);
    await machine.model.untilSent('Only this once');
    const told = machine.model.turns.filter(({ text }) => /Only this once|No hurry/.test(text));
    expect(told.every(isOfChat)).toBe(true);
  });

  test('with no terminal, it exits with a question open, and waits for no permission', async () => {
    const machine = await startClientMachine('claude-code');
    const { person } = await setUpHooks(machine, 'claude-code');
    machine.model.script(askLater('Which colour?'), run('touch unasked.txt'), { say: 'Stopping.' });

    const { code, stdout } = await machine.startHeadless('Paint the shop', ...FLAGS).finished;
    expect({ code, stdout }).toEqual({ code: 0, stdout: 'Stopping.\n' });
    expect((await person.listInbox()).sessions).toMatchObject([{ title: 'Which colour?' }]);
    expect(runningHooks(machine)).toEqual([]);
  });
});
