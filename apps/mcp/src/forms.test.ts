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

  test('a batch is one form, with titles, enums and booleans, and no defaults', async () => {
    const forms: any[] = [];
    const content = {
      q1: 'SQLite',
      q1_other: 'for now',
      q2: ['b'],
      q2_other: 'z',
      q3: '  as typed\n',
      q4: false,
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
        enum: ['SQLite', 'Postgres'],
        description: expect.stringContaining('No server'),
      },
      q2: { type: 'array', items: { enum: ['a', 'b'] } },
      q3: { type: 'string' },
      q4: { type: 'boolean', title: 'Deploy?' },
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

  test('text typed for an enum is read by the rule, and own words stay as typed (case 11)', async () => {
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
    ['an empty accept (case 4)', accept({})],
    ['a blank accept', accept({ answer: '  ' })],
    ['a value of the wrong type', accept({ answer: true })],
    ['a decline (case 6)', { action: 'decline' }],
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
    const { agent } = await connect(() => ++shown && accept({ answer: '4', remember: true }));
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

  test('a form answered after its call has ended counts, and is shown once (case 1)', async () => {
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
