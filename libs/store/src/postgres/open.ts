import pg from 'pg';
import { faultOf, StoreError } from '../faults';
import { applyMigrations, refuseNewer } from '../migration';
import { createSqlStore } from '../sql-store';
import type { Retention, Store } from '../types';
import { createChangeFeed } from './change-feed';
import { clientSettings, ignore, reasonOf } from './client';
import { poolConnections } from './connections';
import { MIGRATIONS, SCHEMA } from './migrations';
import { TEXT_INDEX } from './text-index';

/** Not format 1's number: behind a pooler, those servers never release theirs. */
const MIGRATION_LOCK = 0x61736b67;
/** Another replica may be in the middle of a long migration. */
const MIGRATION_PATIENCE_MS = 600_000;

async function migrate(client: pg.Client, create: boolean): Promise<void> {
  // Read committed, so that what follows the lock sees its last holder's work.
  await client.query(
    `BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`,
  );
  const { rows } = await client.query(
    `SELECT current_setting('server_encoding') AS encoding,
            to_regnamespace('${SCHEMA}') AS schema, to_regclass('${SCHEMA}.format') AS format`,
  );
  const [{ encoding, schema, format }] = rows;
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) {
    throw new Error(`its encoding is ${encoding}, which cannot hold every answer. Use UTF8`);
  }
  if (!format && !create) throw new Error('askfirst has never stored anything in it');
  const stored = format ? await client.query(`SELECT version FROM ${SCHEMA}.format`) : undefined;
  const version: number = stored?.rows[0]?.version ?? 0;
  refuseNewer(MIGRATIONS, version);
  if (version < MIGRATIONS.length) {
    await client.query(`SET LOCAL search_path = ${SCHEMA}`);
    // Not IF NOT EXISTS, which needs the right to create one even when it is there.
    if (!schema) await client.query(`CREATE SCHEMA ${SCHEMA}`);
    // Each write reads this table first, so this waits for those under way and holds back the next.
    if (format) await client.query('LOCK TABLE format');
    await applyMigrations(MIGRATIONS, version, {
      exec: (script) => client.query(script),
      all: async (sql, values) => (await client.query(sql, values)).rows,
      run: async (sql, values) => (await client.query(sql, values)).rowCount ?? 0,
    });
    await client.query(`UPDATE format SET version = ${MIGRATIONS.length}`);
  }
  await client.query('COMMIT');
}

export async function openPostgres(
  url: string,
  retention: Retention,
  create: boolean,
): Promise<Store> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ ...clientSettings(url), query_timeout: MIGRATION_PATIENCE_MS });
    await client.on('error', ignore).connect();
    await migrate(client, create);
  } catch (error) {
    // Never the URL, which holds the password.
    const place = client ? ` ${client.database} at ${client.host}:${client.port}` : '';
    const message = `Cannot open the PostgreSQL database${place}: ${reasonOf(error)}`;
    throw new StoreError(message, faultOf(error));
  } finally {
    await client?.end();
  }

  const connections = poolConnections(url);
  const feed = createChangeFeed(url);
  return createSqlStore(
    {
      ...connections,
      forUpdate: 'FOR UPDATE',
      textIndex: TEXT_INDEX,
      // The server's own vacuum reuses the room.
      eraseDeleted: async () => undefined,
      // The server ends each statement in a few seconds anyway.
      hurry: () => undefined,
      listen: feed.listen,
      close() {
        feed.close();
        return connections.close();
      },
    },
    retention,
  );
}
