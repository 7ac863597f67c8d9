import { AskfirstError } from '@askfirst/protocol';

/** The migrations that a database at `version` still needs. Version N has had the first N. */
export function pendingMigrations(migrations: string[], version: number, name: string): string[] {
  if (version <= migrations.length) return migrations.slice(version);
  throw new AskfirstError(
    'store_unavailable',
    `${name} is from a newer askfirst (format ${version}; this one reads up to ${migrations.length}). ` +
      'Upgrade askfirst; nothing was changed.',
  );
}
