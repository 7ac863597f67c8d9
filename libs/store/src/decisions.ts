// The decisions of projects that have no folder: one row for each project, as each other has one file.
import { hash } from 'node:crypto';
import type { Decision, NamedProject, StoredDecisions } from '@askfirst/protocol';
import type { Connection, Driver } from './driver';
import { type DocumentRow, parseStored } from './rows';
import type { Store } from './types';

/** A name may hold what PostgreSQL cannot store or index. */
function idOf({ askedBy = '', project }: NamedProject): string {
  return hash('sha256', JSON.stringify([askedBy, project]));
}

/** By this, a row is known in a damaged file. */
export const DECISIONS_START = '{"project":';

/** In ASCII, because libsql aborts the process on a text that damage has cut inside a character. */
function toDocument({ project, askedBy }: NamedProject, decisions: Decision[]): string {
  return JSON.stringify({ project, askedBy, decisions }).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

async function selectDecisions(connection: Connection, id: string): Promise<Decision[]> {
  const [row] = await connection.all<DocumentRow>('SELECT document FROM decisions WHERE id = $1', [
    id,
  ]);
  return row ? parseStored<StoredDecisions>(row.document).decisions : [];
}

/** Resolves to whether there are fewer than before. */
export async function changeDecisions(
  connection: Connection,
  named: NamedProject,
  change: (held: Decision[]) => Decision[],
): Promise<boolean> {
  const id = idOf(named);
  // One statement makes the row or locks it, so it holds against a writer that removes the row too.
  await connection.run(
    'INSERT INTO decisions (id, document) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET id = $1',
    [id, toDocument(named, [])],
  );
  const before = await selectDecisions(connection, id);
  const after = change(before);
  await (after.length === 0
    ? connection.run('DELETE FROM decisions WHERE id = $1', [id])
    : connection.run('UPDATE decisions SET document = $2 WHERE id = $1', [
        id,
        toDocument(named, after),
      ]));
  return after.length < before.length;
}

export function decisionQueries(
  driver: Driver,
): Pick<Store, 'readDecisions' | 'listDecisions' | 'updateDecisions'> {
  return {
    readDecisions: (named) => driver.read((connection) => selectDecisions(connection, idOf(named))),

    async listDecisions() {
      const rows = await driver.read((connection) =>
        connection.all<DocumentRow>('SELECT document FROM decisions'),
      );
      return rows.map(({ document }) => parseStored<StoredDecisions>(document));
    },

    async updateDecisions(named, change) {
      const hasRemoved = await driver.write((connection) =>
        changeDecisions(connection, named, change),
      );
      if (hasRemoved) await driver.eraseDeleted();
    },
  };
}
