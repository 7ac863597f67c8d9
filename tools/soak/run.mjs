// `npm run soak [-- --agents N]`: three replicas behind nginx, all on loopback. REST agents and chats
// on remote stdio servers ask in three rounds, and in each something breaks while their calls wait.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { CHAT_CLIENT, startChats } from './chats.mjs';
import { crashedDatabase, cutConnections, killedReplica } from './faults.mjs';
import { Link } from './link.mjs';
import { Load, RETRY_MS } from './load.mjs';
import { startNginx } from './nginx.mjs';
import { findFailures } from './tally.mjs';
import { protocol, stores, testing } from './testing.mjs';

const AGENTS_PER_STDIO_SERVER = 100;
const TIME_LIMIT_SECONDS = 180;

const { values } = parseArgs({ options: { agents: { type: 'string', default: '500' } } });
const agents = Number(values.agents);
if (!Number.isInteger(agents) || agents < 1 || agents > 2000) {
  console.error('--agents must be a whole number from 1 to 2000');
  process.exit(2);
}

/** For the message of a run that hangs. */
let progress = 'nobody had asked yet';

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

/**
 * The fault comes in the middle of the answers. Some calls get theirs only afterwards, so that it
 * is sure to meet them waiting.
 * @param {number} round
 * @param {import('./faults.mjs').Fault} fault
 * @param {{ load: Load, chats: unknown[], store: import('@askfirst/store').Store }} parts
 * @returns {Promise<void>}
 */
async function answerRound(round, fault, { load, chats, store }) {
  /** @type {import('@askfirst/protocol').InboxSession[]} */
  let inbox = [];
  for (
    let count = 0;
    count < agents + chats.length;
    count = inbox.filter(({ waiting }) => waiting).length
  ) {
    progress = `in round ${round}, ${count} of ${agents + chats.length} calls waited`;
    // Longer for a larger inbox, or reading it would be most of the load.
    await sleep(Math.max(RETRY_MS, inbox.length * 2));
    inbox = (await load.readInbox()).filter(({ title }) => title.startsWith(`Round ${round}:`));
  }
  const [ofChats = [], ofAgents = []] = [true, false].map((isChat) =>
    inbox
      .filter(({ waiting, client }) => waiting && (client === CHAT_CLIENT) === isChat)
      .filter((_, index) => index % 2 === 0),
  );
  const heldBack = [...ofChats, ...ofAgents];
  const first = inbox.filter((session) => !heldBack.includes(session));
  const awaited = await store.get(ofChats[0]?.sessionId ?? '');
  if (!awaited) throw new Error(`No chat waits in round ${round}`);

  progress = `the answers of round ${round} had begun`;
  let answering;
  await new Promise((resolve, reject) => {
    const onAcknowledged = (/** @type {number} */ count) =>
      count === Math.ceil(first.length / 2) && resolve(undefined);
    answering = load.answer(first, onAcknowledged).catch(reject);
  });
  await fault.inject(awaited);
  report(
    `${fault.name}, while at least ${ofChats.length} stdio and ${ofAgents.length} REST calls wait`,
  );
  const answered = Promise.all([answering, load.answer(heldBack)]);
  await Promise.all([answered, fault.end(answered)]);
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
  const link = await Link.to(url);
  const processes = Math.max(2, Math.ceil(agents / AGENTS_PER_STDIO_SERVER));
  const [chats, store] = await Promise.all([
    startChats(link.url, processes),
    stores.openPostgresStore(env.ASKFIRST_DATABASE_URL),
    checkMcp(url),
  ]);
  testing.onCleanUp(store.close);
  report(`${agents} REST agents, and ${chats.length} chats on ${processes} stdio servers`);

  const load = new Load(url);
  const faults = [
    killedReplica(replicas, link),
    crashedDatabase(postgres, load),
    cutConnections(link),
  ];
  /** @type {(play: (round: number, fault: import('./faults.mjs').Fault) => Promise<void>) => Promise<void>} */
  const eachRound = async (play) => {
    for (const [index, fault] of faults.entries()) await play(index + 1, fault);
  };
  await Promise.all([
    ...Array.from({ length: agents }, (_, agent) =>
      eachRound((round) => load.askAndWait(`Round ${round}: what next for agent ${agent}?`)),
    ),
    ...chats.map((chat) => eachRound((round) => chat.askAndWait(round))),
    eachRound((round, fault) => answerRound(round, fault, { load, chats, store })),
  ]);
  await Promise.all(chats.map((chat) => chat.collectUpdates()));

  const heard = chats.flatMap((chat) => chat.heard);
  const updates = heard.filter(({ isUpdate }) => isUpdate).length;
  const repeats = heard.filter(({ repeat }) => repeat).length;
  const repeatedCalls = chats.reduce((sum, { retries }) => sum + retries, 0);
  report(
    `chats got ${heard.length} answers, ${updates} as updates and ${repeats} marked as repeats`,
  );
  report(`${link.droppedResults} results were dropped, and ${link.resumedCalls} waits resumed`);
  report(`${load.retries} REST requests and ${repeatedCalls} tool calls were sent again`);

  const stored = await protocol.allPages((cursor) => store.list({ limit: 500, cursor }));
  const failures = Object.entries(findFailures(load, chats, stored));
  const counts = failures.map(([kind, ids]) => `${ids.length} ${kind}`);
  report(`${load.acknowledged.size} acknowledged, ${counts.join(', ')}`);
  const [kind, ids] = failures.find(([, found]) => found.length > 0) ?? [];
  if (ids) throw new Error(`${kind}: ${ids.slice(0, 5).join(', ')}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'askfirst-soak-'));
process.env.ASKFIRST_TEST_SCRATCH = scratch;
const cutShort = new Promise((_resolve, reject) => {
  const giveUp = () => reject(new Error(`Not done in ${TIME_LIMIT_SECONDS} s: ${progress}`));
  setTimeout(giveUp, TIME_LIMIT_SECONDS * 1000);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => reject(new Error(signal)));
});
await Promise.race([soak(), cutShort]).catch((error) => {
  console.error(`The soak failed: ${error.message}`);
  process.exitCode = 1;
});
await testing.cleanUp();
rmSync(scratch, { recursive: true, force: true });
process.exit();
