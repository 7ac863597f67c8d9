import {
  cleanUp,
  connectStdio,
  createSandbox,
  findProgram,
  openTerminal,
  randomTexts,
  type Reading,
  runAskfirst,
  scratchFolder,
  startApi,
  TRICKY_DIFF,
  TRICKY_TEXTS,
  wordsOf,
} from '@askfirst/testing';

afterEach(cleanUp);

(findProgram('tmux') ? describe : describe.skip)('reading in a terminal', () => {
  async function start() {
    const sandbox = createSandbox();
    const api = await startApi(sandbox);
    const ask = async (text: string, details?: string) =>
      (await api.agent('/api/ask', { questions: [{ text, details }] })).body.sessionId;
    const answer = (sessionId: string) =>
      api.person('/inbox/answers', { sessionId, answers: [{ questionId: 'q1', answer: 'ok' }] });
    return { sandbox, ask, answer };
  }

  async function expectShown(readings: Reading[]) {
    const { sandbox, ask, answer } = await start();
    const terminal = openTerminal(sandbox, 'inbox');
    for (const [position, { source, shown }] of readings.entries()) {
      const [before, after] = [`Start ${position}.`, `End ${position}.`];
      const sessionId = await ask('Read?', [before, source, after].join('\n\n'));
      const screen = await terminal.untilShown(after);
      const seen = screen.slice(screen.lastIndexOf(before) + before.length).split(after)[0] ?? '';
      expect([source, wordsOf(seen)]).toEqual([source, wordsOf(shown)]);
      await answer(sessionId);
    }
  }

  test('shows paths, steps, cells and code as written', () =>
    expectShown(Object.values(TRICKY_TEXTS)));

  test('shows every word of random texts, in order', async () =>
    expectShown(await randomTexts(20)));

  test('shows 3,000 quote marks as text', async () => {
    const { sandbox, ask } = await start();
    await ask('Deep?', '>'.repeat(3000));
    const screen = await openTerminal(sandbox, 'inbox').untilShown('Enter sends');
    expect(screen.replace(/\s/g, '')).toContain('>'.repeat(3000));
  });

  test('opens a card with a word of 30,000 direction marks', async () => {
    const { sandbox, ask } = await start();
    await ask('Long?', '\u202e'.repeat(30_000));
    const screen = await openTerminal(sandbox, 'inbox').untilShown('Enter sends');
    expect(screen).toContain('⟨U+202E⟩'.repeat(5));
  });

  test('colours the changed lines of a diff, whatever they start with', async () => {
    const { sandbox, ask } = await start();
    await ask('Apply?', TRICKY_DIFF);
    const terminal = openTerminal(sandbox, 'inbox');
    await terminal.untilShown('+++i;');
    expect(terminal.colouredScreen()).toContain('\u001b[31m--- a comment');
    expect(terminal.colouredScreen()).toContain('\u001b[32m+++i;');
  });

  test("names a project's whole folder", async () => {
    const sandbox = createSandbox();
    const cwd = `${scratchFolder({ 'clientA/api/.git/HEAD': '' })}/clientA/api`;
    const agent = await connectStdio({ ...sandbox, cwd });
    agent.call('ask_clarification', { prompt: 'Run the migration?' }).catch(() => undefined);
    const screen = await openTerminal(sandbox, 'inbox').untilShown('Run the migration?');
    expect(screen).toContain('clientA/api');
  });

  test('commands name a direction mark, and keep it exact in JSON', async () => {
    const { sandbox, ask } = await start();
    const text = 'Run rm \u202etxt.exe?';
    const sessionId = await ask(text);
    for (const command of [['sessions'], ['show', sessionId]]) {
      const { stdout } = await runAskfirst(sandbox, ...command);
      expect(stdout).toContain('rm ⟨U+202E⟩txt.exe');
      expect(stdout).not.toContain('\u202e');
    }
    const { stdout } = await runAskfirst(sandbox, 'sessions', '--json');
    expect(stdout).not.toContain('\u202e');
    expect(JSON.parse(stdout).sessions[0].taskDescription).toBe(text);
  });
});
