// Every key of a text begins with `normalize`, so the characters that it gets measure the work.
import { cleanUp, scratchFolder } from '@askfirst/testing';
import { AT_ONCE, openClients, question } from '../clients.fixture';

const LONG = 'Which of these long words? '.repeat(7000);
const SHORT = 'Which port?';

afterEach(cleanUp);

async function charactersRead(work: () => Promise<unknown>): Promise<number> {
  const { normalize } = String.prototype;
  let characters = 0;
  String.prototype.normalize = function (this: string, form?: string) {
    characters += this.length;
    return normalize.call(this, form);
  };
  await work().finally(() => (String.prototype.normalize = normalize));
  return characters;
}

/** From the ask to Forget, with all that lies between. */
async function costOf(place: string, count: number, text: string): Promise<number> {
  const { agent, person, store, answer } = await openClients();
  const decisions = Array.from({ length: count }, (_, index) => ({
    question: `What is rule ${index}?`,
    answer: `Rule ${index}`,
  }));
  const entries = decisions.flatMap((one, index) => [
    `  - question: ${one.question}\n    answer: ${one.answer}\n`,
    `  - topic: faulty-${index}\n`,
  ]);
  const file = { '.askfirst/decisions.yaml': `decisions:\n${entries.join('')}` };
  const caller = place === 'file' ? { projectDir: scratchFolder(file) } : { projectLabel: 'shop' };
  await store.updateDecisions({ project: 'shop' }, () => decisions);
  return charactersRead(async () => {
    const { sessionId } = await agent.ask(question(text), caller, AT_ONCE);
    await answer(sessionId, 'one', { remember: true });
    expect((await agent.ask(question(text), caller, AT_ONCE)).answers).toHaveLength(1);
    await agent.generate({ taskDescription: text }, caller);
    await answer(sessionId, 'two', { replace: true, remember: false });
    await answer(sessionId, 'three', { replace: true, remember: true });
    const [{ id }] = (await person.listDecisions(sessionId)).decisions;
    expect((await person.forget({ sessionId, id })).decisions).toHaveLength(count);
  });
}

test.each(['file', 'store'])(
  'the costs of many decisions in the %s and of a long question add up',
  async (place) => {
    const apart = (await costOf(place, 500, SHORT)) + (await costOf(place, 1, LONG));
    expect(await costOf(place, 500, LONG)).toBeLessThan(apart * 1.1);
  },
);

test('a batch reads the decisions as often as one question does', async () => {
  const { agent, person, store } = await openClients();
  const decisions = Array.from({ length: 500 }, (_, index) => ({
    question: `What is rule ${index}?`,
    answer: 'None',
  }));
  await store.updateDecisions({ project: 'shop' }, () => decisions);
  const costOfBatch = (count: number) =>
    charactersRead(async () => {
      const questions = Array.from({ length: count }, (_, index) => ({ text: `Why ${index}?` }));
      const { sessionId, open } = await agent.ask({ questions }, { projectLabel: 'shop' }, AT_ONCE);
      for (const more of [{ answer: 'one' }, { answer: 'two', replace: true }]) {
        const answers = open.map((questionId) => ({ questionId, ...more }));
        await person.answer({ sessionId, answers });
      }
      await person.listDecisions(sessionId);
    });
  expect(await costOfBatch(20)).toBeLessThan((await costOfBatch(1)) * 1.1);
});
