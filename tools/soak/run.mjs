// `npm run soak [-- --agents N]`: three replicas behind nginx, all on loopback. While agents ask and
// wait, one replica is killed and PostgreSQL crashes. Every acknowledged answer must reach its agent.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { Load } from './load.mjs';
import { startNginx } from './nginx.mjs';
import { testing } from './testing.mjs';

const QUESTIONS_PER_AGENT = 3;
const TIME_LIMIT_SECONDS = 180;

const { values } = parseArgs({ options: { agents: { type: 'string', default: '500' } } });
const agents = Number(values.agents);
if (!Number.isInteger(agents) || agents < 1 || agents > 2000) {
  console.error('--agents must be a whole number from 1 to 2000');
  process.exit(2);
}

/** @type {(text: string) => void} */
const report = (text) => console.log(`${process.uptime().toFixed(1).padStart(6)} s  ${text}`);

/**
 * The two older transports work only if nginx keeps a client on one replica.
 * @param {string} url
 * @returns {Promise<void>}
 */
async function checkMcp(url) {
  const clients = /** @type {const} */ ([{}, { transport: 'sse' }, { revision: '2026' }]);
  for (const options of clients) {
    const client = await testing.connectHttp(url, options);
    for (let call = 0; call < 6; call += 1) await client.json('list_sessions');
    await client.close();
  }
  report('MCP works through nginx, over all three transports');
}

/** @returns {Promise<void>} */
async function soak() {
  const postgres = await testing.startPostgres();
  testing.onCleanUp(postgres.remove);
  const env = {
    ASKFIRST_DATABASE_URL: await postgres.createDatabase(),
    ASKFIRST_RATE_LIMIT: '100000',
  };
  const replicas = await Promise.all(
    [1, 2, 3].map(() => testing.startApi(testing.createSandbox(env))),
  );
  const url = await startNginx(replicas.map((replica) => replica.url));
  await checkMcp(url);

  const load = new Load(url);
  let agentsAtWork = agents;
  const asking = Array.from({ length: agents }, async (_, agent) => {
    for (let number = 1; number <= QUESTIONS_PER_AGENT; number += 1) {
      await load.askAndWait(`Question ${number} of agent ${agent}?`);
    }
    agentsAtWork -= 1;
  });

  /** @type {Promise<unknown>[]} */
  const faults = [];
  const breakSomething = () => {
    const { size } = load.acknowledged;
    if (size === Math.ceil(agents / 2)) {
      report(`kill -9 of a replica, after ${size} answers`);
      replicas[0]?.child.kill('SIGKILL');
    } else if (size === Math.ceil(agents * 1.5)) {
      report(`PostgreSQL crashes, after ${size} answers`);
      faults.push(
        postgres
          .stop('crash')
          .then(() => sleep(1000))
          .then(postgres.start)
          .then(() => report('PostgreSQL is back')),
      );
    }
  };
  const answer = async () => {
    while ((await load.readInbox()).filter(({ waiting }) => waiting).length < agents)
      await sleep(250);
    report(`${agents} agents wait`);
    while (agentsAtWork > 0) await load.answerInbox(breakSomething);
  };
  await Promise.all([...asking, answer()]);
  await Promise.all(faults);

  const { acknowledged, received, retries } = load;
  const lost = [...acknowledged].filter(
    ([id, given]) => !isDeepStrictEqual(received.get(id), given),
  );
  report(
    `${acknowledged.size} acknowledged, ${lost.length} lost or misdelivered, ${retries} requests retried`,
  );
  if (lost.length > 0 || received.size !== acknowledged.size) {
    throw new Error(`Agents received ${received.size}. Lost: ${JSON.stringify(lost.slice(0, 5))}`);
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'askfirst-soak-'));
process.env.ASKFIRST_TEST_SCRATCH = scratch;
const cutShort = new Promise((_resolve, reject) => {
  setTimeout(reject, TIME_LIMIT_SECONDS * 1000, new Error(`Not done in ${TIME_LIMIT_SECONDS} s`));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => reject(new Error(signal)));
});
await Promise.race([soak(), cutShort]).catch((error) => {
  console.error(`The soak failed: ${error.message}`);
  process.exitCode = 1;
});
await testing.cleanUp();
rmSync(scratch, { recursive: true, force: true });
process.exit();
