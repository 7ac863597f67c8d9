import { setTimeout as sleep } from 'node:timers/promises';
import { SESSION_ID_PATTERN, type StoredImage } from '@askfirst/protocol';
import { channelRecords } from './channel-records';
import { toConversationColumn } from './conversation-column';
import { conversationQueries } from './conversations';
import { changeDecisions, decisionQueries } from './decisions';
import type { Driver, SqlValue } from './driver';
import { watchHealth } from './health';
import { leaseQueries } from './leases';
import { numberEvents } from './log';
import { readOutline, readPage, WAITING } from './pages';
import { findCandidates } from './search/candidates';
import { startIndexing } from './search/indexing';
import { matching } from './session-filter';
import { selectSession, UNEXPIRED } from './session-reads';
import { insertImages, insertSession, rewriteSession } from './session-writes';
import { readServerRetention, startSweeping } from './sweeping';
import type { Retention, Store } from './types';
import { changeValue, selectValue } from './values';
import { shareChanges } from './watchers';

const SESSION_ID = new RegExp(SESSION_ID_PATTERN);
/** A longer sweep goes on while the store is in use. */
const FIRST_SWEEP_MS = 2000;

/** The store over any driver. */
export async function createSqlStore(database: Driver, retention: Retention): Promise<Store> {
  const { driver, check } = watchHealth(database);
  const sweeper = startSweeping(driver, retention);
  // Unlike an expired session, one that is past its days can be read until it is swept.
  if (retention.keepDays !== undefined || retention.isServer) {
    await Promise.race([sweeper.settled(), sleep(FIRST_SWEEP_MS, undefined, { ref: false })]);
  }

  const indexer = startIndexing(driver, retention.isServer);
  const watch = shareChanges(driver);
  const { recent } = driver;
  const selectTotal = async (sql: string, values: SqlValue[]): Promise<number> => {
    const [row] = await driver.read((connection) => connection.all<{ total: number }>(sql, values));
    return Number(row?.total ?? 0);
  };
  const selectImages = async (
    sessionId: string,
    rest: string,
    values: SqlValue[] = [],
  ): Promise<StoredImage[]> =>
    !SESSION_ID.test(sessionId)
      ? []
      : driver.read((connection) =>
          connection.all<StoredImage>(
            `SELECT images.id, mime_type AS "mimeType", data
             FROM session_rows JOIN images ON session_id = session_rows.id
             WHERE ${UNEXPIRED} AND session_rows.id = $2 ${rest}`,
            [Date.now(), sessionId, ...values],
          ),
        );

  return {
    insert: (session, images = []) =>
      driver.write(async (connection) => {
        recent?.forget(session.sessionId);
        if (!(await insertSession(connection, session))) return false;
        await insertImages(connection, session.sessionId, images);
        return true;
      }),

    get(sessionId) {
      // An id with a NUL in it would be cut short by SQLite and refused by PostgreSQL.
      if (!SESSION_ID.test(sessionId)) return Promise.resolve(undefined);
      return driver.read((connection) => selectSession(connection, sessionId, recent));
    },

    update(sessionId, change, images = [], edit) {
      if (!SESSION_ID.test(sessionId)) return Promise.resolve(undefined);
      return driver.write(async (connection) => {
        // Apart from the read, which would otherwise see the content from before the wait for it.
        if (driver.forUpdate) {
          await connection.all(`SELECT 1 FROM session_rows WHERE id = $1 ${driver.forUpdate}`, [
            sessionId,
          ]);
        }
        const before = await selectSession(connection, sessionId, recent);
        if (!before) return undefined;
        const changed = change(before);
        if (changed === before) return before;
        const after = await numberEvents(connection, before, changed);
        await insertImages(connection, sessionId, images);
        if (edit) await changeDecisions(connection, edit.named, (held) => edit.change(held, after));
        await rewriteSession(connection, before, after, recent);
        return after;
      });
    },

    async delete(sessionId) {
      if (!SESSION_ID.test(sessionId)) return false;
      const [removed] = await driver.write((connection) => {
        recent?.forget(sessionId);
        return connection.all<{ expires_at: number }>(
          'DELETE FROM session_rows WHERE id = $1 RETURNING expires_at',
          [sessionId],
        );
      });
      if (removed) await driver.eraseDeleted();
      return removed !== undefined && removed.expires_at > Date.now();
    },

    readImages: (sessionId) => selectImages(sessionId, 'ORDER BY images.id'),

    readImage: async (sessionId, imageId) =>
      imageId.includes('\0')
        ? undefined
        : (await selectImages(sessionId, 'AND images.id = $3', [imageId]))[0],

    list: ({ projectDir, askedBy, ...page }) =>
      driver.read((connection) =>
        readPage(
          connection,
          { orderBy: 'created_at', ...matching({ projectDir, askedBy }, 4) },
          page,
        ),
      ),

    // Triggers keep the totals, because counting rows takes as long as there are rows.
    count(projectDir, askedBy) {
      // `|| ''` keeps the planner on the expiry index, which selects the fewest rows here.
      const { where, values } = matching({ projectDir, askedBy }, 2, " || ''");
      return selectTotal(
        `SELECT (SELECT coalesce(sum(total), 0) FROM session_totals WHERE ${where})
              - (SELECT count(*) FROM session_rows WHERE expires_at <= $1 AND ${where}) AS total`,
        [Date.now(), ...values],
      );
    },

    listWaitingPage: (page) => driver.read((connection) => readPage(connection, WAITING, page)),
    outlineWaiting: (page) => driver.read((connection) => readOutline(connection, page)),

    countWaitingQuestions: () =>
      selectTotal(
        `SELECT sum(waiting_questions) AS total FROM session_rows
         WHERE ${UNEXPIRED} AND waiting_questions > 0`,
        [Date.now()],
      ),

    listHistory: (page) =>
      driver.read((connection) =>
        readPage(
          connection,
          { orderBy: 'finished_at', where: 'finished_at IS NOT NULL', values: [] },
          page,
        ),
      ),

    search: (query) => findCandidates(driver, indexer, query),

    async findIds(start, { askedBy } = {}) {
      if (!SESSION_ID.test(start)) return [];
      const { where, values } = matching({ askedBy }, 4, " || ''");
      const rows = await driver.read((connection) =>
        connection.all<{ id: string }>(
          `SELECT id FROM session_rows WHERE ${UNEXPIRED} AND id >= $2 AND id < $3 AND ${where}
           ORDER BY id LIMIT 3`,
          // The tilde sorts after every character of an id.
          [Date.now(), start, `${start}~`, ...values],
        ),
      );
      return rows.map(({ id }) => id);
    },

    ...conversationQueries(driver),
    watchLog: (listener, conversation) => watch(listener, toConversationColumn(conversation)),
    ...decisionQueries(driver),
    ...leaseQueries(driver),
    recordsOf: (channel) => channelRecords(driver, channel),

    readValue: (key) => driver.read((connection) => selectValue(connection, key)),

    updateValue: (key, change) => changeValue(driver, key, change),

    readServerRetention: () => driver.read(readServerRetention),

    watch,

    check,

    async close() {
      driver.hurry();
      await Promise.all([sweeper.stop(), indexer.stop()]);
      await driver.close();
    },
  };
}
