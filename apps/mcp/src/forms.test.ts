import { setTimeout as sleep } from 'node:timers/promises';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  readInbox,
  runAskfirst,
  until,
  untilWaiting,
} from '@askfirst/testing';

afterEach(cleanUp);

const SIZE = { prompt: 'How many?', choices: ['2', '4', '8'] };
const accept = (content: object) => ({ action: 'accept', content }) as any;
/** As long as a person takes at least. */
const afterReading = (reply: object) => () => sleep(700, reply as any);

describe.each(['2025', '2026'] as const)('in the %s revision', (revision) => {
  async function connect(onForm: any, seconds = '30') {
    const sandbox = createSandbox();
    return {
      sandbox,
      agent: await connectStdio(sandbox, { revision, onForm, args: ['-t', seconds] }),
    };
  }

  test('a batch is one form, with titles and enums, and nothing that a client could preselect', async () => {
    const forms: any[] = [];
    const content = {
      q1: 'SQLite',
      q1_other: 'for now',
      q2: ['b'],
      q2_other: 'z',
      q3: '  as typed\n',
      q4: 'no',
    };
    const { agent } = await connect((form: any) => forms.push(form) && accept(content));
    const outcome = await agent.json('ask_questions', {
      title: 'Set-up',
      questions: [
        {
          text: 'Database?',
          options: [{ label: 'SQLite', description: 'No server' }, 'Postgres'],
          recommended: 'SQLite',
        },
        { text: 'Which?', kind: 'multi', options: ['a', 'b'] },
        { text: 'Name?' },
        { text: 'Deploy?', kind: 'confirm' },
      ],
    });
    expect(forms).toHaveLength(1);
    expect(forms[0].requestedSchema.properties).toMatchObject({
      q1: {
        title: 'Database?',
        enum: ['(no answer)', 'SQLite', 'Postgres'],
        description: expect.stringContaining('No server'),
      },
      q2: { type: 'array', items: { enum: ['a', 'b'] } },
      q3: { type: 'string' },
      q4: { enum: ['(no answer)', 'yes', 'no'], title: 'Deploy?' },
      remember: { enum: ['no', 'yes'], description: 'Answers only this same question.' },
    });
    expect(JSON.stringify(forms)).not.toContain('"default"');
    expect(outcome).toMatchObject({
      status: 'answered',
      answers: [
        { answer: 'SQLite', note: 'for now', source: 'person' },
        { answer: ['b', 'z'] },
        { answer: '  as typed\n' },
        { answer: 'no' },
      ],
    });
  });

  test('text typed for an enum is read by the rule, and own words stay as typed', async () => {
    const replies = [
      { answer: '2' },
      { answer: '3' },
      { answer: '1 more thing' },
      { answer_other: '3' },
    ];
    const { agent } = await connect(() => accept(replies.shift()!));
    for (const expected of ['2', '8', '1 more thing', '3']) {
      expect(await agent.json('ask_clarification', SIZE)).toMatchObject({
        question: 'How many?',
        answer: expected,
      });
    }
  });

  test.each([
    ['an empty accept', accept({})],
    ['an accept of the first choice', accept({ answer: '(no answer)', remember: 'no' })],
    ['a blank accept', accept({ answer: '  ' })],
    ['a value of the wrong type', accept({ answer: true })],
    ['a decline', { action: 'decline' }],
  ])('%s at once is nobody: the question stays open', async (_what, reply) => {
    const { agent, sandbox } = await connect(() => reply, '1');
    expect(await agent.json('ask_clarification', SIZE)).toMatchObject({
      status: 'pending',
      answer: '',
      next: expect.stringContaining('askfirst inbox'),
    });
    expect(await agent.text('ask_user', { projectName: 'p', message: 'Done?' })).toContain(
      'Timeout occurred',
    );
    expect(await readInbox(sandbox)).toHaveLength(2);
  });

  test("a person's decline closes the question, and their cancel leaves it open", async () => {
    const declining = await connect(afterReading({ action: 'decline' }));
    expect(await declining.agent.json('ask_clarification', SIZE)).toMatchObject({
      status: 'declined',
      answer: '',
    });
    const cancelling = await connect(afterReading({ action: 'cancel' }));
    expect(await cancelling.agent.json('ask_clarification', SIZE)).toMatchObject({
      status: 'pending',
      next: expect.stringContaining('closed the form'),
    });
    expect(await readInbox(cancelling.sandbox)).toHaveLength(1);
  });

  test('Remember in a form makes a decision', async () => {
    let shown = 0;
    const { agent } = await connect(() => ++shown && accept({ answer: '4', remember: 'yes' }));
    await agent.call('ask_clarification', SIZE);
    expect(await agent.json('ask_clarification', SIZE)).toMatchObject({
      answer: '4',
      source: 'remembered',
    });
    expect(shown).toBe(1);
  });

  test('an answer given elsewhere first wins over the form', async () => {
    const { agent, sandbox } = await connect(async () => {
      const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
      await runAskfirst(sandbox, 'answer', sessionId, 'q1', '8');
      return accept({ answer: '2' });
    });
    expect((await agent.json('ask_clarification', SIZE)).answer).toBe('8');
  });

  test.each(['cancel', 'decline'])(
    'after an answer from elsewhere, a %s of the stale form changes nothing',
    async (action) => {
      const { agent, sandbox } = await connect(async () => {
        const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
        await runAskfirst(sandbox, 'answer', sessionId, 'q1', '8');
        return afterReading({ action })();
      });
      expect(await agent.json('ask_clarification', SIZE)).toMatchObject({
        status: 'answered',
        next: 'Go on with these answers.',
      });
    },
  );

  test.each([
    ['an accept', accept({ q1: 'Shop', q2: 'yes', answer: 'yes' }), ['q2']],
    ['a decline', { action: 'decline' }, ['q1', 'q2']],
  ])('%s leaves open a question that came after the form', async (_what, reply, open) => {
    const { agent, sandbox } = await connect(async () => {
      const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
      const questions = [{ text: 'Drop the table?', kind: 'confirm' }];
      await agent.call('ask_questions', { sessionId, mode: 'later', questions });
      return afterReading(reply)();
    });
    expect(await agent.json('ask_questions', { questions: [{ text: 'Name?' }] })).toMatchObject({
      status: 'pending',
      open,
    });
  });

  test('hidden characters are shown, and the answer is the option as it was written', async () => {
    const forms: any[] = [];
    const { agent } = await connect(
      (form: any) => forms.push(form) && accept({ answer: 'a⟨U+200B⟩b' }),
    );
    const input = { prompt: 'Keep \u202etxt.exe **or** a_b_?', choices: ['ab', 'a\u200bb'] };
    expect((await agent.json('ask_clarification', input)).answer).toBe('a\u200bb');
    expect(forms).toMatchObject([
      {
        message: 'Keep ⟨U+202E⟩txt.exe **or** a_b_?',
        requestedSchema: { properties: { answer: { enum: ['(no answer)', 'ab', 'a⟨U+200B⟩b'] } } },
      },
    ]);
  });

  test.each([
    ['a long approval', { text: 'Run it?', kind: 'confirm', details: 'step\n'.repeat(9) }],
    ['options that would look the same', { text: 'Which?', options: ['⟨U+200B⟩', 'x', '\u200b'] }],
  ])('an unknown client gets no form for %s', async (_what, question) => {
    const { agent } = await connect(() => accept({ q1: 'yes' }), '1');
    expect((await agent.json('ask_questions', { questions: [question] })).status).toBe('pending');
  });

  test.each(['1', 'yes, but not before 2pm'])('"%s" approves nothing', async (q1) => {
    const { agent } = await connect(() => accept({ q1 }));
    const questions = [{ text: 'Deploy?', kind: 'confirm' }];
    expect(await agent.json('ask_questions', { questions })).toMatchObject({
      status: 'pending',
      next: expect.stringContaining(`wrote "${q1}"`),
    });
  });
});

describe('in the 2025 revision, where a form is a request', () => {
  test("even a connection's first form is withdrawn when the answer comes from elsewhere", async () => {
    const sandbox = createSandbox();
    let withdrawn: AbortSignal | undefined;
    const onForm = (_form: unknown, signal: AbortSignal) =>
      new Promise<any>(() => (withdrawn = signal));
    const result = (await connectStdio(sandbox, { onForm })).json('ask_clarification', SIZE);
    const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
    await runAskfirst(sandbox, 'answer', sessionId, 'q1', '8');
    expect((await result).answer).toBe('8');
    await until(() => withdrawn?.aborted, 'the withdrawal');
  });

  test('a question that is added while a form shows gets the next form', async () => {
    const sandbox = createSandbox();
    const forms: any[] = [];
    const onForm = ({ message }: any) =>
      new Promise<any>((submit) => forms.push({ message, submit }));
    const agent = await connectStdio(sandbox, { onForm });
    const first = agent.json('ask_questions', { title: 'Shop', questions: [{ text: 'Name?' }] });
    const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
    const second = agent.json('ask_questions', { sessionId, questions: [{ text: 'Port?' }] });
    await until(async () => (await readInbox(sandbox))[0]!.open.length === 2 && forms[0]);
    forms[0].submit(accept({ q1: 'Corner' }));
    expect((await first).open).toEqual(['q2']);
    (await until(() => forms[1])).submit(accept({ q2: '80' }));
    expect((await second).answers).toMatchObject([{ answer: 'Corner' }, { answer: '80' }]);
    expect(forms.map(({ message }) => message)).toEqual(['Shop\nName?', 'Shop\nPort?']);
  });

  test("Codex's form ends with its call, and a call that still waits shows it again", async () => {
    const sandbox = createSandbox();
    const forms: any[] = [];
    const onForm = (_form: any, withdrawn: AbortSignal) =>
      new Promise<any>((submit) => forms.push({ withdrawn, submit }));
    const agent = await connectStdio(sandbox, { name: 'codex-mcp-client', onForm });
    const esc = new AbortController();
    const first = agent.call('ask_clarification', SIZE, { signal: esc.signal }).catch(() => null);
    const [{ sessionId }] = (await untilWaiting(sandbox)) as any;
    const second = agent.json('wait_for_answers', { sessionId });
    await until(() => forms[0]);
    esc.abort();
    await first;
    (await until(() => forms[1])).submit(accept({ q1: '4' }));
    expect(forms[0].withdrawn.aborted).toBe(true);
    expect((await second).answers).toMatchObject([{ answer: '4' }]);
  });

  test('a form answered after its call has ended counts, and is shown once', async () => {
    const submits: any[] = [];
    const onForm = () => new Promise<any>((resolve) => submits.push(resolve));
    const agent = await connectStdio(createSandbox(), { onForm, args: ['-t', '1'] });
    const { sessionId, status } = await agent.json('ask_clarification', SIZE);
    expect([status, (await agent.json('wait_for_answers', { sessionId })).status]).toEqual([
      'pending',
      'pending',
    ]);
    submits[0](accept({ answer: '4' }));
    expect((await agent.json('wait_for_answers', { sessionId })).answers).toMatchObject([
      { answer: '4' },
    ]);
    expect(submits).toHaveLength(1);
  });
});
