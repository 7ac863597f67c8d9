// Asking back, the thread and the earlier sessions in `askfirst inbox`, at 80×24.
import {
  cleanUp,
  connectStdio,
  createSandbox,
  findProgram,
  openTerminal,
  readInbox,
  runAskfirst,
  type TerminalSession,
  until,
  untilWaiting,
} from '@askfirst/testing';
import { ASKED, json, released, sandboxWith } from './copies.fixture';

afterEach(cleanUp);

const inTmux = findProgram('tmux') ? describe : describe.skip;

const visibleRows = (terminal: TerminalSession): string =>
  terminal.screen().trimEnd().split('\n').slice(-24).join('\n');

async function openInbox(sandbox = createSandbox({}, { 'package.json': '{}' })) {
  const terminal = openTerminal(sandbox, 'inbox');
  terminal.resize(80, 24);
  const [agent] = await Promise.all([connectStdio(sandbox), terminal.untilShown('Ctrl+O')]);
  const ask = async (...questions: object[]): Promise<string> =>
    (await agent.json('ask_questions', { questions, mode: 'later' })).sessionId;
  return { sandbox, terminal, agent, ask };
}

async function send(terminal: TerminalSession, text: string): Promise<void> {
  terminal.type(text);
  await terminal.untilShown(`› ${text}▏`);
  terminal.press('Enter');
}

async function openLatest(terminal: TerminalSession): Promise<void> {
  terminal.press('C-o');
  await terminal.untilShown('Earlier sessions');
  terminal.press('Enter');
  await terminal.untilShown('Enter sends the message');
}

inTmux('asking back', () => {
  test('leaves an approval open, and the reply comes without moving the draft', async () => {
    const { sandbox, terminal, agent } = await openInbox();
    const outcome = agent.json('ask_questions', {
      questions: [{ text: 'Delete the images?', kind: 'confirm' }],
    });
    await terminal.untilAsking('Delete the images?');
    await terminal.moveTo('Ask back');
    await send(terminal, 'yes');
    const { sessionId, ...first } = await outcome;
    expect(first).toMatchObject({ status: 'pending', answers: [], messages: [{ text: 'yes' }] });
    await terminal.untilAsking('You wrote (received): yes');

    await terminal.moveTo('no');
    terminal.type('keep th');
    await terminal.untilShown('keep th');
    const reply = 'Docker images\x1b]2;taken\x07';
    const last = agent.json('wait_for_answers', { sessionId, reply });
    await terminal.untilShown('The agent replied: Docker images');
    expect(visibleRows(terminal)).toMatch(/❯ no.*› keep th▏/s);
    expect(terminal.read('pane_title')).not.toBe('taken');
    expect(await readInbox(sandbox)).toMatchObject([{ open: ['q1'] }]);
    terminal.type('em');
    terminal.press('Enter');
    expect((await last).answers).toMatchObject([{ answer: 'no', note: 'keep them' }]);
    await terminal.untilShown('✔ no');
  });

  test('a second message is no answer, and the latest shows below a long question', async () => {
    const { terminal, agent, ask } = await openInbox();
    const details = Array.from({ length: 60 }, (_, line) => `- line ${line}`).join('\n');
    const sessionId = await ask({ text: 'Which?', details, options: ['a', 'b'] });
    await terminal.untilAsking('Which?');
    await terminal.moveTo('Ask back');
    for (const text of ['What is a?', '2']) {
      await send(terminal, text);
      await terminal.untilAsking(`You wrote (not received yet): ${text}`);
    }
    expect(visibleRows(terminal)).toMatch(/Which\?.*not received yet\): 2.*❯ Ask back/s);
    expect(await agent.json('wait_for_answers', { sessionId })).toMatchObject({
      answers: [],
      messages: [{ text: 'What is a?' }, { text: '2' }],
    });
    await terminal.untilShown('You wrote (received): 2');
  });
});

inTmux('earlier sessions', () => {
  test('what is not collected is counted, in part of a batch too, until it is', async () => {
    const { sandbox, terminal, agent, ask } = await openInbox();
    const sessionId = await ask({ text: 'Three?' }, { text: 'Four?' });
    for (const other of [await ask({ text: 'One?' }), await ask({ text: 'Two?' })]) {
      await runAskfirst(sandbox, 'answer', other, 'q1', 'late');
    }
    await terminal.untilAsking('Three?');
    await send(terminal, 'c');
    await terminal.untilAsking('Four?');
    await terminal.untilShown('3 not collected');
    terminal.type('half');
    await terminal.untilShown('half');
    terminal.press('C-o');
    await terminal.untilShown('still open · 1 not collected');
    await agent.json('list_sessions', {});
    await until(() => !terminal.screen().includes('not collected'), 'the counts to go');
    terminal.press('C-o');
    await terminal.untilAsking('› half');
    terminal.press('Enter');
    const { answers } = await agent.json('wait_for_answers', { sessionId });
    expect(answers).toMatchObject([{ answer: 'c' }, { answer: 'half' }]);
  });

  test('an answer is changed, the decision follows, and the agent is told more', async () => {
    const { sandbox, terminal, agent, ask } = await openInbox();
    const sessionId = await ask({ text: 'Which region?', options: ['eu', 'us'] });
    await runAskfirst(sandbox, 'answer', sessionId, 'q1', 'eu', '--remember');
    await agent.json('wait_for_answers', { sessionId });
    await terminal.untilShown('Waiting for questions');
    await until(() => !terminal.screen().includes('not collected'), 'the count to go');
    await openLatest(terminal);
    expect(visibleRows(terminal)).toContain('You answered q1 (received): eu');
    await terminal.moveTo('Change q1');
    terminal.press('Enter');
    await terminal.untilAsking('[x] Remember');
    await send(terminal, '2');
    await terminal.untilAsking('You answered q1 (not received yet): us');
    await send(terminal, 'Move the data too');
    await terminal.untilShown('You wrote (not received yet)');
    expect(await agent.json('list_sessions', {})).toMatchObject({
      updates: [{ answer: 'us', was: 'eu' }],
      messages: [{ text: 'Move the data too' }],
    });
    await terminal.untilShown('You wrote (received)');
    expect((await json(sandbox, 'decisions')).decisions).toMatchObject([{ answer: 'us' }]);
    terminal.type('unsent words');
    await terminal.untilShown('unsent words');
    terminal.press('C-c');
    expect(await terminal.untilShown('exit 0')).toContain('You had typed: unsent words');
  });

  test.each([true, false])('a change keeps images as its box says (%s)', async (keeps) => {
    const { sandbox, terminal } = await openInbox(await sandboxWith());
    const { questionId, images } = released().answers.find((one: any) => one.images);
    await terminal.untilAsking('When?');
    await openLatest(terminal);
    await terminal.moveTo(`Change ${questionId}`);
    terminal.press('Enter');
    expect(await terminal.untilAsking('[x] Keep')).toContain('1/4');
    if (!keeps) {
      await terminal.moveTo('[x] Keep');
      terminal.press('Enter');
    }
    await send(terminal, 'other');
    await terminal.untilShown('✔ other');
    const { answers } = await json(sandbox, 'show', ASKED);
    expect(answers.find((one: any) => one.questionId === questionId).images).toEqual(
      keeps ? images : undefined,
    );
  });
});

inTmux('outside the inbox', () => {
  test('a change to yes shows the approval first, and stops once the agent has the no', async () => {
    const sandbox = createSandbox();
    const agent = await connectStdio(sandbox);
    const questions = ['Deploy?', 'Drop?'].map((text) => ({ text, kind: 'confirm' }));
    const { sessionId } = await agent.json('ask_questions', { questions, mode: 'later' });
    const change = async (id: string): Promise<TerminalSession> => {
      await runAskfirst(sandbox, 'answer', sessionId, id, 'no');
      const terminal = openTerminal(sandbox, 'answer', sessionId, id, 'yes', '--replace');
      await terminal.untilAsking(`You answered ${id} (not received yet): no`);
      await terminal.moveTo('yes');
      return terminal;
    };
    const first = await change('q1');
    first.press('Enter');
    expect(await first.untilShown('exit 0')).toContain('Recorded for q1: yes');
    const second = await change('q2');
    const { answers } = await agent.json('wait_for_answers', { sessionId });
    expect(answers).toMatchObject([{ answer: 'yes' }, { answer: 'no' }]);
    await second.untilShown('cannot be changed');
  });

  test('`ask` keeps its card and the draft when a message comes', async () => {
    const sandbox = createSandbox();
    const terminal = openTerminal(sandbox, 'ask', 'Name?');
    await terminal.untilAsking('Name?');
    terminal.type('An');
    await runAskfirst(sandbox, 'tell', (await untilWaiting(sandbox))[0]!.sessionId, 'Whose?');
    await terminal.untilShown('Message from the person: Whose?');
    terminal.press('n', 'Enter');
    expect(await terminal.untilShown('exit 0')).toMatch(/^Ann$/m);
  });
});
