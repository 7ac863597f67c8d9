import { setTimeout as sleep } from 'node:timers/promises';
import { testing } from './testing.mjs';

const OUTAGE_MS = 1000;

/**
 * @typedef {object} Fault
 * @property {string} name
 * @property {(awaited: import('@askfirst/protocol').Session) => unknown} inject Gets a session that a chat's call waits on.
 * @property {(answered: Promise<unknown>) => Promise<void>} end Rejects if the fault hit nothing.
 */

/**
 * @param {() => number} readCount
 * @param {string} what
 * @returns {{ start(): void, untilRisen(): Promise<void> }}
 */
function evidence(readCount, what) {
  let before = 0;
  return {
    start: () => void (before = readCount()),
    untilRisen: async () => void (await testing.until(() => readCount() > before, what)),
  };
}

/**
 * @param {import('@askfirst/testing').Api[]} replicas
 * @param {import('./link.mjs').Link} link
 * @returns {Fault}
 */
export function killedReplica(replicas, link) {
  const resumed = evidence(() => link.resumedCalls, 'a call to move to another replica');
  return {
    name: 'kill -9 of a replica',
    inject({ calls }) {
      const holder = replicas.find(({ child }) => child.pid === calls?.[0]?.process.pid);
      if (!holder) throw new Error("No replica holds the chat's call");
      resumed.start();
      return holder.stop('SIGKILL');
    },
    end: resumed.untilRisen,
  };
}

/**
 * @param {Awaited<ReturnType<typeof testing.startPostgres>>} postgres
 * @param {import('./load.mjs').Load} load
 * @returns {Fault}
 */
export function crashedDatabase(postgres, load) {
  const refused = evidence(() => load.retries, 'a refused request');
  return {
    name: 'PostgreSQL crashes',
    inject() {
      refused.start();
      return postgres.stop('crash');
    },
    async end() {
      await Promise.all([refused.untilRisen(), sleep(OUTAGE_MS)]);
      await postgres.start();
    },
  };
}

/**
 * @param {import('./link.mjs').Link} link
 * @returns {Fault}
 */
export function cutConnections(link) {
  const dropped = evidence(() => link.droppedResults, 'a dropped result');
  const resumed = evidence(() => link.resumedCalls, 'a resumed call');
  return {
    name: "the stdio servers' connections are cut",
    inject: () => link.mute(),
    async end(answered) {
      await Promise.all([answered, dropped.untilRisen()]);
      resumed.start();
      link.reset();
      await resumed.untilRisen();
    },
  };
}
