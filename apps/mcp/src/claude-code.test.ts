import {
  cleanUp,
  type ClientMachine,
  hasClients,
  runAskfirst,
  startClientMachine,
  type Step,
  type Turn,
  untilWaiting,
} from '@askfirst/testing';
import { afterEach, describe, expect, jest, test } from '@jest/globals';

afterEach(cleanUp);
jest.setTimeout(120_000);

const TASK = 'Let customers ask for a refund';
const QUESTIONS = [
  { text: 'Does a refund put the stock back?', options: [{ label: 'Always' }, { label: 'Never' }] },
  { text: 'Who approves a refund?', why: 'Orders have no owner today.' },
];
const server = 'askfirst';

function sessionIn({ results }: Turn) {
  return results.join().match(/session_\w+/)?.[0];
}

/** Claude Code in a repository, with a model that follows the steps that askfirst gives. */
async function startClaudeCode() {
  const files = { 'package.json': JSON.stringify({ dependencies: { pg: '^8.0.0' } }) };
  const machine = await startClientMachine('claude-code', { files });
  await machine.addAskfirst({ ASKFIRST_SURFACE: 'inbox' });
  const steps: Step[] = [
    { server, call: 'generate_questions', input: { taskDescription: TASK } },
    (turn) => ({
      server,
      call: 'ask_questions',
      input: { sessionId: sessionIn(turn), questions: QUESTIONS },
    }),
    (turn) => ({ server, call: 'get_context', input: { sessionId: sessionIn(turn) } }),
    { say: 'I have the brief.' },
  ];
  machine.model.script(...steps);
  return machine;
}

/** The person sees one card, with the agent's questions and none of the draft's. */
async function answerInInbox(machine: ClientMachine) {
  const cards = await untilWaiting(machine);
  expect(cards).toMatchObject([{ questions: QUESTIONS.map(({ text }) => ({ text })) }]);
  const { sessionId, questions } = cards[0]!;
  await runAskfirst(machine, 'answer', sessionId, questions[0]!.id, 'Never');
  await runAskfirst(machine, 'answer', sessionId, questions[1]!.id, 'The shift lead');
}

function expectBrief({ model }: ClientMachine) {
  const { results } = model.turns.at(-1)!;
  const generated = JSON.parse(results.find((result) => result.includes('"method"'))!);
  expect(generated.message).toContain('ask_questions');
  const { summary: brief } = JSON.parse(results.at(-1)!);
  expect(brief).toContain(TASK);
  expect(brief).toContain('PostgreSQL');
  expect(brief).toMatch(/put the stock back\?[^?]*Never/);
  expect(brief).toMatch(/Who approves a refund\?[^?]*The shift lead/);
  for (const { text } of generated.questions) expect(brief).not.toContain(text);
}

(hasClients() ? describe : describe.skip)(
  "the real Claude Code gets a brief with the person's answers",
  () => {
    test('in plan mode, with no terminal', async () => {
      const machine = await startClaudeCode();
      const run = machine.startHeadless(TASK, '--permission-mode', 'plan');
      await machine.model.untilSent('Plan mode is active');
      await answerInInbox(machine);

      expect((await run.finished).stdout).toContain('I have the brief.');
      expectBrief(machine);
    });

    test('in plan mode, in its terminal', async () => {
      const machine = await startClaudeCode();
      const terminal = await machine.openTerminal('--permission-mode', 'plan');
      await terminal.submit(TASK);
      await answerInInbox(machine);

      expect(await terminal.untilShown('I have the brief.')).toContain('plan mode on');
      expectBrief(machine);
    });

    test.each([
      ['quoted', `"${TASK}"`],
      ['unquoted', TASK],
    ])('from the clarify prompt as a slash command, with the task %s', async (_how, words) => {
      const machine = await startClaudeCode();
      const terminal = await machine.openTerminal('--permission-mode', 'plan');
      // The command exists once the server has connected.
      terminal.type('/mcp__askfirst__clar');
      await terminal.untilShown('Ask me the few questions');
      await terminal.submit(`ify ${words}`);
      await answerInInbox(machine);

      await terminal.untilShown('I have the brief.');
      const { text } = machine.model.turns[0]!;
      expect(text).toContain('Call generate_questions with the whole task');
      // Unquoted, the prompt gets one word, but the model is also shown the command as typed.
      expect(text).toContain(TASK);
      expectBrief(machine);
    });
  },
);
