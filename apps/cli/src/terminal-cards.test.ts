// What the person's keys mean in `askfirst inbox` and `askfirst "task"`, at 80×24.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  approveInTerminal,
  cleanUp,
  connectStdio,
  createSandbox,
  type Environment,
  findProgram,
  LAUNCHER,
  onCleanUp,
  openProgramInTerminal,
  openTerminal,
  readInbox,
  runAskfirst,
  scratchFolder,
  startModelStandIn,
  type TerminalSession,
  until,
} from '@askfirst/testing';

afterEach(cleanUp);

const inTmux = findProgram('tmux') ? describe : describe.skip;

/** Stops the clock that times a card's first second while a file exists, so no test has to race it. */
const PRELOAD = `
const { existsSync, writeFileSync } = require('node:fs');
writeFileSync(__dirname + '/pid', String(process.pid));
const now = performance.now.bind(performance);
let last = now();
performance.now = () => (existsSync(__dirname + '/stopped') ? last : (last = now()));
`;

async function openInbox(env: Environment = {}) {
  const sandbox = createSandbox(env, { 'package.json': '{}' });
  const folder = scratchFolder({ 'preload.cjs': PRELOAD });
  const args = ['--require', join(folder, 'preload.cjs'), LAUNCHER, 'inbox'];
  const terminal = openProgramInTerminal(sandbox, process.execPath, args);
  terminal.resize(80, 24);
  const [agent] = await Promise.all([
    connectStdio(sandbox),
    terminal.untilShown('Waiting for questions'),
  ]);
  const pid = Number(readFileSync(join(folder, 'pid'), 'utf8'));
  return {
    sandbox,
    terminal,
    agent,
    ask: async (...questions: object[]): Promise<string> =>
      (await agent.json('ask_questions', { questions, mode: 'later' })).sessionId,
    outcome: (sessionId: string) => agent.json('wait_for_answers', { sessionId }),
    stopClock: () => writeFileSync(join(folder, 'stopped'), ''),
    startClock: () => rmSync(join(folder, 'stopped')),
    /** The inbox learns of all that `act` does at once. */
    async whilePaused(act: () => Promise<void>) {
      process.kill(pid, 'SIGSTOP');
      await act().finally(() => process.kill(pid, 'SIGCONT'));
    },
  };
}

const visibleRows = (terminal: TerminalSession): string =>
  terminal.screen().trimEnd().split('\n').slice(-24).join('\n');

const approval = (text: string) => ({ text, kind: 'confirm' });

inTmux('a card in the inbox', () => {
  test.each([
    ['1', 'Enter'],
    ['y', 'e', 's', 'Enter'],
    ['Up', 'Up', 'Enter'],
  ])('that replaces a withdrawn one ignores %s %s…', async (...keys) => {
    const { sandbox, terminal, agent, ask, stopClock, startClock } = await openInbox();
    const first = await ask(approval('Run the tests?'));
    const second = await ask(approval('Drop the table?'));
    await terminal.untilAsking('Run the tests?');
    await terminal.untilShown('2 waiting');
    stopClock();
    await agent.json('withdraw_questions', { sessionId: first });
    await terminal.untilShown('Drop the table?');
    terminal.press(...keys, '!');
    await terminal.untilShown('! · Ctrl+Y inserts it');
    startClock();
    expect(await terminal.untilAsking('Drop the table?')).toMatch(
      /The agent withdrew this.*1 waiting.*❯ › ▏Type yes or no/s,
    );
    expect(await readInbox(sandbox)).toMatchObject([{ sessionId: second, answers: [] }]);
  });

  test('stays under a half-typed reason, and says who answered what', async () => {
    const { sandbox, terminal, ask, outcome } = await openInbox();
    const first = await ask(approval('Restart now?'));
    const second = await ask(approval('Drop the table?'));
    await terminal.untilAsking('Restart now?');
    await terminal.moveTo('Decline');
    terminal.type('wait for the backup at ');
    await terminal.untilShown('backup at');
    await approveInTerminal(sandbox, first, 'q1');
    await terminal.untilShown('Answered elsewhere: yes');
    terminal.type('1 pm');
    terminal.type('\x1b[27;5;13~');
    const screen = await terminal.untilShown('Enter goes on');
    expect(screen).toMatch(/wait for the backup at 1 pm.*Not sent\. Answered elsewhere: yes/s);
    expect(screen).not.toContain('Drop the table?');

    terminal.press('Enter');
    await terminal.untilAsking('Drop the table?');
    await terminal.moveTo('no');
    terminal.press('C-y', 'Enter');
    expect((await outcome(second)).answers).toMatchObject([
      { answer: 'no', note: 'wait for the backup at 1 pm' },
    ]);
  });

  test('Decline keeps the answers already given, and Skip keeps the words', async () => {
    const { terminal, ask, outcome } = await openInbox();
    const sessionId = await ask(...['One?', 'Two?', 'Three?', 'Four?'].map((text) => ({ text })));
    for (const [question, text, action] of [
      ['One?', 'first', '›'],
      ['Two?', 'ask Ann', 'Skip'],
      ['Three?', 'but cheap', 'You decide'],
      ['Four?', 'enough', 'Decline'],
    ] as const) {
      await terminal.untilAsking(question);
      terminal.type(text);
      await terminal.untilShown(`› ${text}`);
      await terminal.moveTo(action);
      terminal.press('Enter');
    }
    expect(await outcome(sessionId)).toMatchObject({
      status: 'declined',
      reason: 'enough',
      answers: [
        { answer: 'first' },
        { answer: null, note: 'ask Ann' },
        { answer: null, delegated: true, note: 'but cheap' },
      ],
    });
  });

  test.each([
    ['Decline', ['answer', 'q1', 'Oslo'], 'Answered elsewhere: Oslo'],
    ['Skip', ['answer', 'q1', 'Oslo'], 'Answered elsewhere: Oslo'],
    ['You decide', ['answer', 'q1', 'Oslo'], 'Answered elsewhere: Oslo'],
    ['Decline', ['decline', 'No budget'], 'Declined elsewhere: No budget'],
  ])('says that %s came after %j', async (action, [command, ...rest], notice) => {
    const { sandbox, terminal, ask, whilePaused } = await openInbox();
    const sessionId = await ask({ text: 'Where?' });
    await terminal.untilAsking('Where?');
    terminal.type('ask ops');
    await terminal.untilShown('ask ops');
    await terminal.moveTo(action);
    await whilePaused(async () => {
      await runAskfirst(sandbox, command!, sessionId, ...rest);
      terminal.press('Enter');
    });
    const screen = await terminal.untilShown(`Not sent. ${notice}`);
    expect(screen).toContain('ask ops');
    expect(screen).not.toContain('✔');
  });

  test('keeps its text over Later, and Ctrl+C prints it', async () => {
    const { terminal, ask } = await openInbox();
    await ask({ text: 'Which name?' });
    await terminal.untilAsking('Which name?');
    terminal.type('half a');
    await terminal.untilShown('half a');
    await terminal.moveTo('Later');
    terminal.press('Enter');
    await terminal.untilShown('left for later');
    terminal.press('Enter');
    await terminal.untilAsking('Which name?');
    terminal.type(' thought');
    await terminal.untilShown('› half a thought');
    terminal.press('C-c');
    expect(await terminal.untilShown('exit 0')).toContain('You had typed: half a thought');
  });

  test('edits as a shell does', async () => {
    const { terminal, ask, outcome } = await openInbox();
    const sessionId = await ask({ text: 'Which files?' });
    await terminal.untilAsking('Which files?');
    for (const [text, keys, shown] of [
      ['keep src/old.ts', ['C-w'], '› keep ▏'],
      ['lib/old', ['M-BSpace'], '› keep lib/▏'],
      ['新👍🏽', ['BSpace', 'C-a', 'M-d'], '› ▏ lib/新\n'],
      ['move', ['M-f', 'C-k', 'C-a', 'C-y'], '› /新▏move lib\n'],
      ['', ['M-b', 'C-Right', 'C-Left', 'C-f', 'C-b', 'C-d', 'C-e'], '› /move lib▏'],
      ['', ['C-a', 'Right'], '› /▏move lib\n'],
      [' ', ['C-u', 'End', 'F5', 'Insert'], '› move lib▏'],
      ['\x1b[27;2;13~a\x1b[13;2ub', ['M-Enter', 'c', 'Up', 'Home', 'DC', 'B'], 'B▏'],
    ] as const) {
      terminal.type(text);
      terminal.press(...keys);
      await until(() => terminal.screen().replace(/ +$/gm, '').includes(shown), shown);
    }
    terminal.press('Enter');
    expect((await outcome(sessionId)).answers[0].answer).toBe('move lib\na\nB\nc');
  });

  test('is drawn whole as its field grows and shrinks', async () => {
    const { terminal, ask } = await openInbox();
    await ask({ text: 'Which files?' });
    await terminal.untilAsking('Which files?');
    const rowsFrom = (text: string): string[] =>
      visibleRows(terminal)
        .split(text)[1]!
        .split('\n')
        .map((row) => row.trimEnd());
    const controls = rowsFrom('Type your answer').slice(1);
    terminal.paste('one\ntwo\nthree');
    await terminal.untilShown('three');
    expect(rowsFrom('› ')).toEqual(['one', '    two', '    three▏', ...controls]);
    terminal.press('C-w', 'C-w', 'BSpace');
    await terminal.untilShown('one▏');
    expect(rowsFrom('› ')).toEqual(['one▏', ...controls]);
  });

  test('opens the text in $EDITOR, and keeps it if that fails', async () => {
    const script = 'echo Editing; read -r line; [ "$line" != fail ] && echo " $line" >> "$1"';
    const editor = `sh ${join(scratchFolder({ editor: script }), 'editor')}`;
    const { terminal, ask, outcome } = await openInbox({ EDITOR: editor });
    const sessionId = await ask({ text: 'Which name?' });
    await terminal.untilAsking('Which name?');
    terminal.type('typed');
    for (const [round, keys, line, shown] of [
      [1, ['C-x', 'C-e'], 'fail', 'Your text is unchanged'],
      [2, ['C-g'], 'and edited', '› typed and edited'],
    ] as const) {
      terminal.press(...keys);
      await until(() => terminal.screen().split('Editing').length > round, 'the editor');
      terminal.type(line);
      terminal.press('Enter');
      await terminal.untilShown(shown);
    }
    terminal.press('Enter');
    expect((await outcome(sessionId)).answers[0].answer).toBe('typed and edited');
  });

  test('says what Remember matches, keeps own words, and never drops the tick', async () => {
    const { sandbox, terminal, agent, ask, outcome } = await openInbox();
    const question = { text: 'Which database?', options: ['SQLite', 'MySQL'], topic: 'database' };
    const sessionId = await ask(question);
    expect(await terminal.untilAsking('Which database?')).toMatch(/topic\s+“database”/);
    await terminal.moveTo('[ ] Remember');
    terminal.press('Space');
    await terminal.untilShown('[x] Remember');
    await terminal.moveTo('You decide');
    terminal.press('Enter');
    await terminal.untilShown('Only an answer can be remembered');
    terminal.type('plain files');
    terminal.press('Enter');
    await outcome(sessionId);
    await terminal.untilShown('✔ plain files');
    expect((await agent.json('ask_questions', { questions: [question] })).answers).toMatchObject([
      { answer: 'plain files', source: 'remembered' },
    ]);

    const other = await ask({ text: 'Which port?' });
    const { stderr } = await runAskfirst(sandbox, 'answer', other, 'q1', '8080', '--remember');
    expect(stderr).toBe('Remembered. Answers only this same question.\n');
  });

  test('typing is text, wherever the focus is', async () => {
    const { terminal, ask, outcome } = await openInbox();
    const sessionId = await ask(
      approval('Drop the table?'),
      { text: 'How long?', options: ['Forever', 'Pause'] },
      { text: 'Which ones?', kind: 'multi', options: ['red', 'blue'] },
    );
    await terminal.untilAsking('Drop the table?');
    await terminal.moveTo('no');
    terminal.type('not before 1pm');
    terminal.press('Enter');
    for (const [question, row] of [
      ['How long?', '2. Pause'],
      ['Which ones?', '[ ] 2. blue'],
    ] as const) {
      await terminal.untilAsking(question);
      terminal.type('Use');
      await terminal.untilShown('› Use');
      await terminal.moveTo(row);
      terminal.type(' 1 day');
      terminal.press('Enter');
    }
    expect((await outcome(sessionId)).answers).toMatchObject([
      { answer: 'no', note: 'not before 1pm' },
      { answer: 'Use 1 day' },
      { answer: ['Use 1 day'] },
    ]);
  });

  test('takes no digit and no sentence as a yes, and nor does `askfirst answer`', async () => {
    const { sandbox, terminal, ask } = await openInbox();
    const sessionId = await ask(approval('Drop the table?'));
    await terminal.untilAsking('Drop the table?');
    for (const text of ['1', 'yes if it is empty']) {
      await terminal.moveTo('yes');
      terminal.type(text);
      await terminal.untilShown(`› ${text}`);
      terminal.press('Enter');
      await terminal.untilShown('Choose yes or no');
      terminal.press('C-u');
      await terminal.untilShown('Type yes or no');
    }
    expect((await runAskfirst(sandbox, 'answer', sessionId, 'q1', '1')).code).not.toBe(0);
    expect(await readInbox(sandbox)).toMatchObject([{ answers: [] }]);
  });

  test('shows every description whole, and reads 12 as the twelfth option', async () => {
    const { terminal, ask, outcome } = await openInbox();
    const options = Array.from({ length: 14 }, (_, index) => ({
      label: `Plan ${index + 1}`,
      description: `${'It has a long tale to tell. '.repeat(5)}End${index + 1}.`,
    }));
    const sessionId = await ask({ text: 'Which plan?', options });
    await terminal.untilAsking('Which plan?');
    for (const [index, { label }] of options.entries()) {
      await terminal.moveTo(`${index + 1}. ${label}`);
      expect(visibleRows(terminal)).toMatch(
        new RegExp(`Which plan\\?.*❯.*End${index + 1}\\.`, 's'),
      );
    }
    terminal.press('1', '2', 'Enter');
    expect((await outcome(sessionId)).answers[0].answer).toBe('Plan 12');
  });

  test('scrolls to the end of a description that is longer than the screen', async () => {
    const { terminal, ask } = await openInbox();
    const description = `${'It has a long tale to tell. '.repeat(50)}The end.`;
    await ask({ text: 'Which plan?', options: [{ label: 'Long', description }, 'Short'] });
    await terminal.untilAsking('Which plan?');
    expect(visibleRows(terminal)).not.toContain('end.');
    terminal.press('NPage', 'NPage', 'NPage', 'NPage');
    await until(() => /end\..*2\. Short/s.test(visibleRows(terminal)), 'the last line');
  });
});

inTmux('a card of `askfirst "task"`', () => {
  async function openInterview(questions: any[], env: Environment = {}) {
    const model = await startModelStandIn({ ready: true, questions });
    onCleanUp(model.close);
    const sandbox = createSandbox({ GROQ_API_KEY: 'key', GROQ_BASE_URL: model.url, ...env });
    const terminal = openTerminal(sandbox, 'draw me a logo');
    terminal.resize(80, 24);
    await terminal.untilAsking('Round corners?');
    return { sandbox, terminal };
  }

  test('Back keeps the answer that was sent, and the text that was not', async () => {
    const { terminal } = await openInterview(['Round corners?', 'Dark colours?']);
    terminal.type('only two');
    terminal.press('Enter');
    await terminal.untilAsking('Dark colours?');
    terminal.type('navy');
    await terminal.untilShown('navy');
    await terminal.moveTo('Back');
    terminal.press('Enter');
    await terminal.untilShown('› only two');
    await terminal.untilAsking('Round corners?');
    terminal.press('Enter');
    await terminal.untilShown('› navy');
    await terminal.untilAsking('Dark colours?');
    terminal.press('Enter');
    expect(await terminal.untilShown('exit 0')).toMatch(/person: only two.*person: navy/s);
  });

  test('outlasts the time after which an idle session is removed', async () => {
    const { sandbox, terminal } = await openInterview(['Round corners?'], {
      SESSION_TIMEOUT_MS: '1000',
    });
    const later = await runAskfirst(sandbox, 'draw me a map', '--json');
    const { sessionId } = JSON.parse(later.stdout);
    await until(
      async () => (await runAskfirst(sandbox, 'show', sessionId)).stderr.includes('not found'),
      'a later session to expire',
    );
    terminal.press('2', 'Enter');
    expect(await terminal.untilShown('exit ')).toMatch(/Answered by a person: No.*exit 0/s);
  });

  test('Enter takes a recommendation, and nothing where there is none', async () => {
    const { terminal } = await openInterview([
      'Round corners?',
      { text: 'Which colour?', category: 'other', options: ['Red', 'Blue'], recommended: 'Blue' },
    ]);
    terminal.press('Enter');
    expect(await terminal.untilShown('Type an answer')).not.toContain('✔');
    terminal.press('2', 'Enter');
    await terminal.untilAsking('Which colour?');
    terminal.press('Enter');
    expect(await terminal.untilShown('exit 0')).toMatch(/person: No.*person: Blue/s);
  });
});
