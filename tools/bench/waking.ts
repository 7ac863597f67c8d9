import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Agent,
  AGENT_KEY,
  type Api,
  connectStdio,
  createSandbox,
  type Sandbox,
  startApi,
  until,
} from '@askfirst/testing';
import Database from 'libsql';
import { inTurns, type Row, timed } from './row';

const TURNS = 100;
/** Lets the agent's call come to rest, as it has when a person answers. */
const REST_MS = 30;
const NO_POP_UP = { args: ['--surface', 'inbox'] };

async function timeWaking(measure: string, sandbox: Sandbox, api: Api, agent: Agent): Promise<Row> {
  const database = new Database(join(sandbox.cwd, 'baseline.db'));
  database.exec('PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; CREATE TABLE t (n)');

  const wake = async (): Promise<number> => {
    const wokenAt = agent
      .call('ask_clarification', { prompt: 'Which?' })
      .then(() => performance.now());
    const { sessionId } = await until(
      async () => (await api.person('/inbox/sessions')).body.sessions[0],
    );
    await sleep(REST_MS);
    await api.person('/inbox/answers', {
      sessionId,
      answers: [{ questionId: 'q1', answer: 'This' }],
    });
    const acknowledgedAt = performance.now();
    return (await wokenAt) - acknowledgedAt;
  };
  const commit = (): Promise<number> =>
    timed(async () => database.exec('INSERT INTO t VALUES (1)'));

  const [samples, commits] = await inTurns(TURNS, wake, commit);
  return {
    measure,
    unit: 'ms',
    samples,
    baseline: { name: 'one SQLite commit', samples: commits },
    target: { most: 15 },
  };
}

export async function* wakingRows(): AsyncGenerator<Row> {
  const sandbox = createSandbox();
  const [api, agent] = await Promise.all([startApi(sandbox), connectStdio(sandbox, NO_POP_UP)]);
  yield timeWaking('answer acknowledged to agent woken, across processes', sandbox, api, agent);
}

export async function* remoteWakingRows(): AsyncGenerator<Row> {
  const sandbox = createSandbox({ ASKFIRST_RATE_LIMIT: '0' });
  const api = await startApi(sandbox);
  const elsewhere = createSandbox({ ASKFIRST_SERVER: api.url, MCP_API_KEY: AGENT_KEY });
  const agent = await connectStdio(elsewhere, NO_POP_UP);
  yield timeWaking(
    'answer acknowledged to agent woken, through `ASKFIRST_SERVER`',
    sandbox,
    api,
    agent,
  );
}
