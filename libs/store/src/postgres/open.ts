import { AskfirstError } from '@askfirst/protocol';
import pg from 'pg';
import { pendingMigrations } from '../migration';
import { createSqlStore } from '../sql-store';
import type { Store } from '../types';
import { createChangeFeed } from './change-feed';
import { clientSettings, ignore, reasonOf } from './client';
import { poolConnections } from './connections';
import { MIGRATIONS, SCHEMA } from './migrations';

/** Any number, as long as every askfirst uses the same. */
const MIGRATION_LOCK = 0x61736b66;
/** Another replica may be in the middle of a long migration. */
const MIGRATION_PATIENCE_MS = 600_000;

async function migrate(client: pg.Client): Promise<void> {
  // Held until the connection ends. Outside the transaction, so that this sees its last holder's work.
  await client.query(`SELECT pg_advisory_lock(${MIGRATION_LOCK})`);
  const { rows } = await client.query(
    `SELECT current_setting('server_encoding') AS encoding,
            to_regnamespace('${SCHEMA}') AS schema, to_regclass('${SCHEMA}.format') AS format`,
  );
  const [{ encoding, schema, format }] = rows;
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) {
    throw new Error(`its encoding is ${encoding}, which cannot hold every answer. Use UTF8`);
  }
  const stored = format ? await client.query(`SELECT version FROM ${SCHEMA}.format`) : undefined;
  const pending = pendingMigrations(MIGRATIONS, stored?.rows[0]?.version ?? 0, 'The database');
  if (pending.length === 0) return;

  await client.query(`BEGIN; SET LOCAL search_path = ${SCHEMA}`);
  // Not IF NOT EXISTS, which needs the right to create one even when it is there.
  if (!schema) await client.query(`CREATE SCHEMA ${SCHEMA}`);
  for (const migration of pending) await client.query(migration);
  await client.query(`UPDATE format SET version = ${MIGRATIONS.length}; COMMIT`);
}

export async function openPostgres(url: string): Promise<Store> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ ...clientSettings(url), query_timeout: MIGRATION_PATIENCE_MS });
    await client.on('error', ignore).connect();
    await migrate(client);
  } catch (error) {
    // Never the URL, which holds the password.
    const place = client ? ` ${client.database} at ${client.host}:${client.port}` : '';
    const message = `Cannot open the PostgreSQL database${place}: ${reasonOf(error)}`;
    throw new AskfirstError('store_unavailable', message);
  } finally {
    await client?.end();
  }

  const connections = poolConnections(url);
  const feed = createChangeFeed(url);
  return createSqlStore({
    ...connections,
    forUpdate: 'FOR UPDATE',
    listen: feed.listen,
    close() {
      feed.close();
      return connections.close();
    },
  });
}
