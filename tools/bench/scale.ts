import {
  type Api,
  createSandbox,
  type JsonReply,
  scratchFolder,
  startApi,
} from '@askfirst/testing';
import { measureFacts } from './facts-row.mjs';
import { inTurns, type Row, timed } from './row';
import { seedSessions } from './seed';

const TURNS = 200;

interface Filled {
  api: Api;
  ids: string[];
}

async function fill(count: number): Promise<Filled> {
  const sandbox = createSandbox();
  const ids = await seedSessions(sandbox, count);
  return { api: await startApi(sandbox), ids };
}

const REQUESTS: Record<string, (filled: Filled) => Promise<JsonReply>> = {
  'a page of sessions': ({ api }) => api.agent('/api/sessions?limit=50'),
  'the inbox': ({ api }) => api.person('/inbox/sessions'),
  'one answer': ({ api, ids }) =>
    api.agent('/api/answer', { sessionId: ids.pop(), questionId: 'q1', answer: 'This' }),
};

export async function* scaleRows(): AsyncGenerator<Row> {
  const [large, small] = [await fill(100_000), await fill(1000)];
  for (const [name, request] of Object.entries(REQUESTS)) {
    const time = (filled: Filled): Promise<number> =>
      timed(async () => {
        const { status } = await request(filled);
        if (status !== 200) throw new Error(`${name} got ${status}`);
      });
    const [samples, baseline] = await inTurns(
      TURNS,
      () => time(large),
      () => time(small),
    );
    yield {
      measure: `${name}, with 100,000 sessions`,
      unit: 'ms',
      samples,
      baseline: { name: 'with 1,000', samples: baseline },
      target: { most: 2 },
    };
  }
}

export async function* factsRows(): AsyncGenerator<Row> {
  const { large, small } = await measureFacts(scratchFolder());
  yield {
    measure: "a repository's facts, with 100,000 files",
    unit: 'ms',
    samples: large,
    baseline: { name: 'with 1,000', samples: small },
    target: { most: 2 },
  };
}
