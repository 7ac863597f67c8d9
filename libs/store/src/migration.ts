import type { Connection, Work } from './driver';
import { StoreError } from './faults';

/** Scripts, and code for what SQL cannot do. They run in order, in one transaction. */
export type Migration = (string | Work<void>)[];

/** What a server of an earlier format gets from each name that it knows. */
export const RESTART_ADVICE = 'askfirst was upgraded; restart this server';

export function refuseNewer(migrations: Migration[], version: number): void {
  if (version <= migrations.length) return;
  throw new StoreError(
    `The database is from a newer askfirst (format ${version}; this one reads up to ${migrations.length}). ` +
      'Upgrade askfirst and restart it; nothing was changed.',
    'newer',
  );
}

/** A database at version N has had the first N migrations. */
export async function applyMigrations(
  migrations: Migration[],
  version: number,
  connection: Connection & { exec(script: string): unknown },
): Promise<void> {
  refuseNewer(migrations, version);
  for (const step of migrations.slice(version).flat()) {
    await (typeof step === 'string' ? connection.exec(step) : step(connection));
  }
}
