import {
  cleanUp,
  connectStdio,
  createSandbox,
  findProgram,
  onCleanUp,
  openTerminal,
  readInbox,
  runAskfirst,
  startModelStandIn,
  until,
  untilWaiting,
} from '@askfirst/testing';

afterEach(cleanUp);

const inTmux = findProgram('tmux') ? describe : describe.skip;

inTmux('askfirst inbox', () => {
  async function askInInbox(questions: object[], more = {}) {
    const sandbox = createSandbox();
    const terminal = openTerminal(sandbox, 'inbox');
    const [agent] = await Promise.all([
      connectStdio(sandbox, { name: 'editor' }),
      terminal.untilShown('Waiting for questions'),
    ]);
    const outcome = agent.json('ask_questions', { questions, ...more });
    outcome.catch(() => undefined);
    return { sandbox, terminal, outcome };
  }

  test('rings for a question, shows it readably, and takes each kind of answer', async () => {
    const { terminal, outcome } = await askInInbox([
      {
        text: 'How many?',
        details: '**Mind** this:\n\n- one\n\n```ts\nArray<string>\n```',
        options: ['2', '4', '8'],
      },
      { text: 'Which ones?', kind: 'multi', options: ['a', 'b', 'c'] },
      { text: 'Deploy now?', kind: 'confirm', recommended: 'yes' },
      { text: 'Any name?' },
    ]);
    await terminal.untilAsking('How many?');
    expect(terminal.screen()).toMatch(/editor.*Mind this:.*- one.*Array<string>/s);
    expect(terminal.read('window_bell_flag')).toBe('1');
    terminal.press('2', 'Enter');
    await terminal.untilAsking('Which ones?');
    expect(terminal.screen()).toContain('✔ 2');
    terminal.press('Up', 'Space', 'Up', 'Up', 'Space', 'Enter');
    await terminal.untilAsking('Deploy now?');
    terminal.press('Enter');
    await terminal.untilShown('Type an answer');
    terminal.press('Up', 'Enter');
    await terminal.untilAsking('Any name?');
    terminal.press('Up', 'Up', 'Up', 'Enter');
    expect((await outcome).answers.map(({ answer }: any) => answer)).toEqual([
      '2',
      ['a', 'c'],
      'no',
      null,
    ]);
  });

  test.each([true, false])(
    'a paste (marked: %s) neither submits nor spills over',
    async (isMarked) => {
      const { terminal, outcome } = await askInInbox([{ text: 'First?' }, { text: 'Second?' }]);
      const pasted = 'one\n\t  two 東京\nthree\n';
      await terminal.untilAsking('First?');
      terminal.paste(pasted, isMarked);
      await terminal.untilShown('three');
      terminal.press('Enter');
      await terminal.untilAsking('Second?');
      for (const key of ['a', 'C-j', 'c', 'Left', 'b', 'Enter']) {
        const before = terminal.screen();
        terminal.press(key);
        await until(() => terminal.screen() !== before);
      }
      expect((await outcome).answers.map(({ answer }: any) => answer)).toEqual([pasted, 'a\nbc']);
    },
  );

  test('declines with a reason', async () => {
    const { terminal, outcome } = await askInInbox([{ text: 'Which?' }]);
    await terminal.untilAsking('Which?');
    terminal.press('Up');
    terminal.type('Ask ops');
    terminal.press('Enter');
    expect(await outcome).toMatchObject({ status: 'declined', reason: 'Ask ops' });
  });

  test('says that a question was answered elsewhere, and obeys none of its control characters', async () => {
    const { sandbox, terminal } = await askInInbox([
      { text: 'Which?\u001b]2;taken\u0007', options: ['\u001b]2;taken\u0007'] },
    ]);
    await terminal.untilAsking('Which?');
    terminal.type('half a thought');
    await terminal.untilShown('half a thought');
    const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
    await runAskfirst(sandbox, 'answer', sessionId, 'q1', 'That');
    await terminal.untilShown('Answered elsewhere: That');
    terminal.press('Enter');
    await terminal.untilShown('Enter goes on');
    terminal.press('Enter');
    expect(await terminal.untilShown('Waiting for questions')).toMatch(
      /Answered elsewhere: That.*You had typed: half a thought/s,
    );
    expect(terminal.read('pane_title')).not.toBe('taken');
    terminal.press('C-c');
    await terminal.untilShown('exit 0');
  });

  test('`askfirst ask` in a terminal asks right there', async () => {
    const sandbox = createSandbox();
    const terminal = openTerminal(sandbox, 'ask', 'Deploy?', '--confirm');
    await terminal.untilAsking('Deploy?');
    terminal.type('no');
    terminal.press('Enter');
    await terminal.untilShown('exit 3');
    expect(await readInbox(sandbox)).toEqual([]);
  });
});

inTmux('askfirst clarify', () => {
  async function withModel(...replies: any[]) {
    const model = await startModelStandIn(...replies);
    onCleanUp(model.close);
    return { model, sandbox: createSandbox({ GROQ_API_KEY: 'key', GROQ_BASE_URL: model.url }) };
  }

  test('asks while the model writes, goes back, offers another round, and prints the brief', async () => {
    const { model, sandbox } = await withModel(
      { ready: false, questions: ['Round corners?', 'Dark colours?'], holdAfter: 1 },
      { ready: true, questions: ['A slogan too?'] },
    );
    const terminal = openTerminal(sandbox, 'draw me a logo');
    await terminal.untilAsking('Round corners?');
    terminal.press('1', 'Enter');
    await terminal.untilShown('Working out what to ask');
    model.release();
    await terminal.untilAsking('Dark colours?');
    await terminal.moveTo('Back');
    terminal.press('Enter');
    await terminal.untilAsking('1/2 Round corners?');
    terminal.type(' or 2 of them');
    terminal.press('Enter');
    await terminal.untilShown('✔ 1 or 2 of them');
    await terminal.untilAsking('Dark colours?');
    await terminal.moveTo('Skip');
    terminal.press('Enter');
    await terminal.untilShown('Ctrl+R asks more');
    terminal.press('C-r');
    await terminal.untilAsking('A slogan too?');
    terminal.press('Up', 'Enter');
    expect(await terminal.untilShown('exit 0')).toMatch(
      /# Brief.*Round corners\?\s+- Answered by a person: 1 or 2 of them.*A slogan too\?\s+- Answered by a person: No.*## Skipped.*Dark colours/s,
    );
  });

  test('Ctrl+C keeps what was answered, and --resume asks only the rest', async () => {
    const { sandbox } = await withModel({
      ready: true,
      questions: ['Round corners?', 'Dark colours?'],
    });
    const first = openTerminal(sandbox, 'draw me a logo');
    await first.untilAsking('Round corners?');
    first.press('1', 'Enter');
    await first.untilAsking('Dark colours?');
    first.press('C-c');
    const [, sessionId] = /--resume (\w+)/.exec(await first.untilShown('exit 130')) as any;

    const second = openTerminal(sandbox, 'clarify', '--resume', sessionId);
    await second.untilAsking('Dark colours?');
    expect(second.screen()).not.toContain('Round corners?');
    second.press('Up', 'Enter');
    await until(() => /Enter prints the brief|exit 0/.test(second.screen()));
    second.press('Enter');
    expect(await second.untilShown('exit 0')).toMatch(
      /Round corners\?\s+- Answered by a person: Yes.*Dark colours\?\s+- Answered by a person: No/s,
    );
  });
});
