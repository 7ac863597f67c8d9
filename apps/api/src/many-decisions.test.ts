// The oldest of many decisions holds, in a file and in the store, near the inbox and far from it.
import { afterEach, describe, expect, test } from '@jest/globals';
import {
  AGENT_KEY,
  cleanUp,
  connectHttp,
  connectStdio,
  createSandbox,
  type Environment,
  onCleanUp,
  runAskfirst,
  startApi,
  startModelStandIn,
} from '@askfirst/testing';

const TASK = { taskDescription: 'make me a booking site' };
const LOGO = 'Which colour should the logo have?';
const OLDEST = [
  { topic: 'booking-cancellation', question: 'When may people cancel?', answer: 'A day before' },
  { question: LOGO, answer: 'Teal' },
];

/** The newer ones share a word with the task, so they too have a claim to be told. */
const withNewer = (count: number) => [
  ...OLDEST,
  ...Array.from({ length: count }, (_, index) => ({
    question: `What is booking rule ${index}?`,
    answer: `Rule ${index}`,
  })),
];

const fileOf = (decisions: object[]) => ({
  '.askfirst/decisions.yaml': JSON.stringify({ decisions }),
});

const PLACES = {
  async 'a file'(env: Environment, decisions: object[]) {
    return { agent: await connectStdio(createSandbox(env, fileOf(decisions))), where: {} };
  },
  async 'a file, with ASKFIRST_SERVER'(env: Environment, decisions: object[]) {
    const { url } = await startApi(createSandbox(env));
    const laptop = createSandbox(
      { ASKFIRST_SERVER: url, MCP_API_KEY: AGENT_KEY },
      fileOf(decisions),
    );
    return { agent: await connectStdio(laptop), where: {} };
  },
  async 'the store'(env: Environment, decisions: object[]) {
    const exported = JSON.stringify({ askfirstFormat: 1, project: 'shop', decisions });
    const sandbox = createSandbox(env, { 'copy/decisions/shop.json': exported });
    await runAskfirst(sandbox, 'import', 'copy');
    return { agent: await connectHttp((await startApi(sandbox)).url), where: { project: 'shop' } };
  },
};

afterEach(cleanUp);

describe.each(Object.entries(PLACES))('with 500 newer decisions in %s', (_name, open) => {
  test('neither the planner nor an agent asks the oldest again', async () => {
    const { agent, where } = await open({}, withNewer(500));
    const round = await agent.json('generate_questions', { ...TASK, ...where, maxQuestions: 20 });
    expect(round.questions.map(({ topic }) => topic)).not.toContain('booking-cancellation');
    expect(round.known[0]).toMatchObject({ value: 'A day before' });
    expect(round.known.length).toBeLessThan(200);
    const asked = await agent.json('ask_questions', { ...where, questions: [{ text: LOGO }] });
    expect(asked.answers).toMatchObject([{ answer: 'Teal', source: 'remembered' }]);
  });

  test('a model is told of one that the task raises, and its repeat of another is dropped', async () => {
    const model = await startModelStandIn({ questions: [LOGO, 'Which currency is shown?'] });
    onCleanUp(model.close);
    const env = { GROQ_API_KEY: 'gsk_secret', GROQ_BASE_URL: model.url };
    const { agent, where } = await open(env, withNewer(500));
    const round = await agent.json('generate_questions', { ...TASK, ...where });
    expect(round.questions.map(({ text }) => text)).toEqual(['Which currency is shown?']);
    expect(JSON.stringify(model.requests[0].body)).toContain('A day before');
  });
});

test('more decisions than a request can carry give a round all the same, and a warning', async () => {
  const { agent } = await PLACES['a file, with ASKFIRST_SERVER']({}, withNewer(12_003));
  expect((await agent.json('generate_questions', TASK)).warnings).toEqual([
    expect.stringContaining('The 5 oldest decisions'),
  ]);
});
