import {
  cleanUp,
  createSandbox,
  findProgram,
  openTerminal,
  raiseDialog,
  readInbox,
  runAskfirst,
  startApi,
  type TerminalSession,
  until,
} from '@askfirst/testing';

const PLAN = '1. Copy the **rows**\n\n2. Drop the old table';
const TAIL = ';wipe';

afterEach(cleanUp);

(findProgram('tmux') ? describe : describe.skip)('comments and dialogs in a terminal', () => {
  async function comment(terminal: TerminalSession, ...texts: string[]) {
    await terminal.moveTo('Comment');
    terminal.press('Enter');
    await terminal.untilShown('Line 1 of 2');
    for (const text of texts) {
      terminal.type(text);
      terminal.press('Down');
    }
    terminal.press('Enter');
    await terminal.untilAsking('to go with your answer');
  }

  async function start(tool: string, input: object) {
    const sandbox = createSandbox();
    const decision = raiseDialog(sandbox, tool, input);
    const terminal = openTerminal(sandbox, 'inbox');
    await terminal.untilAsking('Skip to terminal');
    return { sandbox, decision, terminal };
  }

  async function askForRemarks() {
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    const questions = [{ text: 'Remarks?', details: PLAN }];
    const { sessionId } = (await api.agent('/api/ask', { questions })).body;
    const terminal = openTerminal(sandbox, 'inbox');
    await terminal.untilAsking('Remarks?');
    await comment(terminal, 'In batches');
    return { sandbox, api, sessionId, terminal };
  }

  test('comments alone answer a text question, outlast --replace, and show in the thread', async () => {
    const { sandbox, api, sessionId, terminal } = await askForRemarks();
    terminal.press('Enter');
    await terminal.untilShown('✔ (empty) (1 comment)');
    const replaced = await runAskfirst(sandbox, 'answer', sessionId, 'q1', 'Fine', '--replace');
    expect(replaced.stderr).toContain('Kept 1 comment.');
    expect((await api.person(`/inbox/sessions/${sessionId}`)).body.answers).toMatchObject([
      { answer: 'Fine', comments: [{ quote: '1. Copy the **rows**', text: 'In batches' }] },
    ]);
    const { stdout } = await runAskfirst(sandbox, 'show', sessionId);
    expect(stdout).toMatch(/Fine \(1 comment\)\s+> 1\. Copy the \*\*rows\*\*\s+In batches/);
  });

  test('a decline says that it leaves the comments, and prints them', async () => {
    const { terminal } = await askForRemarks();
    await terminal.moveTo('Decline');
    await terminal.untilShown('without your comments');
    terminal.press('Enter');
    await terminal.untilShown('Comment: In batches');
  });

  test('a plan is sent back with two comments, which Skip cannot take', async () => {
    const { decision, terminal } = await start('ExitPlanMode', { plan: PLAN });
    expect(terminal.screen()).toContain('Plan · ');
    await comment(terminal, 'In batches', 'yes');
    await terminal.moveTo('Skip to terminal');
    terminal.press('Enter');
    await terminal.untilShown('cannot go to the terminal');
    await terminal.moveTo('no');
    terminal.press('Enter');
    expect(await decision).toEqual({
      behavior: 'deny',
      message: expect.stringMatching(/rows\*\*\nComment: In batches[^]+old table\nComment: yes/),
    });
  });

  test('words that are typed on Comment are a comment, and approve nothing', async () => {
    const { sandbox, terminal } = await start('ExitPlanMode', { plan: PLAN });
    await terminal.moveTo('Comment');
    terminal.type('yes');
    terminal.press('Enter');
    await terminal.untilShown('» yes');
    expect(await readInbox(sandbox)).toHaveLength(1);
  });

  test('Skip hands a dialog back', async () => {
    const { decision, terminal } = await start('Bash', { command: 'make' });
    await terminal.moveTo('Skip to terminal');
    terminal.press('Enter');
    await terminal.untilShown("Handed back to the agent's terminal");
    expect(await decision).toBeUndefined();
  });

  test('asking back takes the comments along, and ends the card', async () => {
    const { decision, terminal } = await start('ExitPlanMode', { plan: PLAN });
    await comment(terminal, 'Which rows?');
    await terminal.moveTo('Ask back');
    await terminal.untilShown('That ends this card');
    terminal.type('Why?');
    terminal.press('Enter');
    expect((await decision)?.message).toMatch(/Why\?[^]+Comment: Which rows\?/);
    expect(await terminal.untilShown('The agent has moved on')).not.toContain('Not sent');
  });

  test.each([
    ['one line', `echo ${'x'.repeat(100_000)} ${TAIL}`],
    ['many lines', `${'echo 1234\n'.repeat(10_000)}${TAIL}`],
    ['spaces', `ls${' '.repeat(5000)}${TAIL}`],
    ['empty lines', `ls${'\n'.repeat(500)}${TAIL}`],
  ])('a long command is approved only once its end has shown: %s', async (_, command) => {
    const { sandbox, decision, terminal } = await start('Bash', { command });
    terminal.type('yes');
    terminal.press('Enter');
    await terminal.untilShown('scroll to its end first');
    expect(await readInbox(sandbox)).toHaveLength(1);
    terminal.press(...Array(400).fill('NPage'));
    await until(() => /Lines \d+–(\d+) of \1 /.test(terminal.screen()), 'the last page');
    expect(terminal.colouredScreen()).toContain(TAIL);
    terminal.press('Enter');
    expect(await decision).toEqual({ behavior: 'allow' });
  });
});
