import {
  AGENT_KEY,
  createSandbox,
  startApi,
  startProgram,
  untilReady,
  WORKSPACE,
} from '@askfirst/testing';
import autocannon from 'autocannon';
import { inTurns, type Row } from './row';
import { seedSessions } from './seed';

const CONNECTIONS = 64;
const SESSIONS = 2000;
const TURNS = 5;
const SECONDS = 3;

const BARE_FASTIFY = `
  const app = require('fastify')();
  app.post('/api/answer', async () => ({ ok: true }));
  app.get('/api/context/:id', async () => ({ ok: true }));
  app.listen({ host: '127.0.0.1', port: 0 }).then((url) => console.log(JSON.stringify({ url })));
`;

/** Each connection goes round its own share of the requests. */
async function perSecond(url: string, requests: autocannon.Request[]): Promise<number> {
  let connection = 0;
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: SECONDS,
    headers: { authorization: `Bearer ${AGENT_KEY}`, 'content-type': 'application/json' },
    setupClient(client) {
      const own = connection++;
      client.setRequests(
        requests
          .filter((_, index) => index % CONNECTIONS === own)
          .map((request) => ({ ...request })),
      );
    },
  });
  if (result.non2xx + result.errors > 0) throw new Error(`${url} failed under load`);
  return result['2xx'] / result.duration;
}

export async function* throughputRows(): AsyncGenerator<Row> {
  const sandbox = createSandbox();
  const ids = await seedSessions(sandbox, SESSIONS);
  const api = await startApi(sandbox);
  // It logs every request, as by default; only the keeping of the lines here is off.
  api.child.stdout.removeAllListeners('data').resume();
  const bare = await untilReady(
    startProgram({ ...sandbox, cwd: WORKSPACE }, process.execPath, [
      '--input-type=commonjs',
      '-e',
      BARE_FASTIFY,
    ]),
  );

  const compare = async (
    measure: string,
    name: string,
    least: number,
    requests: autocannon.Request[],
  ): Promise<Row> => {
    const [samples, baseline] = await inTurns(
      TURNS,
      () => perSecond(api.url, requests),
      () => perSecond(bare, requests),
    );
    return {
      measure,
      unit: '/s',
      samples,
      baseline: { name, samples: baseline },
      target: { least },
    };
  };
  yield await compare(
    `durable answers, ${CONNECTIONS} connections`,
    'a bare Fastify POST',
    0.35,
    ids.map((sessionId) => ({
      method: 'POST',
      path: '/api/answer',
      body: JSON.stringify({ sessionId, questionId: 'q1', answer: 'The first gets it' }),
    })),
  );
  yield await compare(
    '`/api/context`',
    'a bare Fastify GET',
    0.5,
    ids.map((sessionId) => ({ method: 'GET', path: `/api/context/${sessionId}` })),
  );
}
