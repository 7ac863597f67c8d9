import { type Api, createSandbox, startApi, until } from '@askfirst/testing';
import { inTurns, type Row, timed } from './row';
import { seedSessions } from './seed';

const TURNS = 200;
/** Its parts are all common, so an index of three letters at a time would not narrow it down. */
const RARE_WORD = 'rebookings';

/** Takes turns with two servers, and checks that each reply has that many sessions. */
function compare(apis: [Api, Api], path: string, count: number): Promise<[number[], number[]]> {
  const time = (api: Api): Promise<number> =>
    timed(async () => {
      const { body } = await api.person(path);
      if (body.sessions?.length !== count) throw new Error(`${path} did not list ${count}`);
    });
  return inTurns(
    TURNS,
    () => time(apis[0]),
    () => time(apis[1]),
  );
}

async function serveHistory(count: number): Promise<Api> {
  const sandbox = createSandbox();
  await seedSessions(sandbox, count, ({ questions, createdAt }, index) => ({
    putToPerson: true,
    expiresAt: undefined,
    answers: questions.map(({ id, text, options }, position) => ({
      questionId: id,
      question: text,
      answer: options[index % (options.length || 1)] ?? 'Any',
      note: position > 0 ? undefined : `${index === 1 ? RARE_WORD : 'ticket'} ${index}`,
      source: 'person',
      answeredAt: createdAt,
    })),
  }));
  const api = await startApi(sandbox);
  // The first search indexes them all, which can outlast a request's time limit.
  await until(() => api.person('/inbox/history?q=x').catch(() => undefined), 'the index');
  return api;
}

export async function* searchRows(): AsyncGenerator<Row> {
  const apis: [Api, Api] = [await serveHistory(100_000), await serveHistory(1000)];
  const [samples, baseline] = await compare(apis, `/inbox/history?q=${RARE_WORD}`, 1);
  yield {
    measure: 'a search for a rare word, among 100,000 sessions',
    unit: 'ms',
    samples,
    baseline: { name: 'among 1,000', samples: baseline },
    target: { most: 3 },
  };
}

async function serveInbox(count: number): Promise<Api> {
  const sandbox = createSandbox();
  await seedSessions(sandbox, count, () => ({ putToPerson: true }));
  return startApi(sandbox);
}

export async function* inboxRows(): AsyncGenerator<Row> {
  const apis: [Api, Api] = [await serveInbox(5000), await serveInbox(50)];
  const [samples, baseline] = await compare(apis, '/inbox/sessions', 50);
  yield {
    measure: "the inbox's first page, with 5,000 open cards",
    unit: 'ms',
    samples,
    baseline: { name: 'with 50', samples: baseline },
    target: { most: 2 },
  };
}
