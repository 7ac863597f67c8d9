import { type Driver, letOthersWrite, type TextIndex } from '../driver';

const PAGES_AT_ONCE = 500;

/** FTS5. */
export const TEXT_INDEX: TextIndex = {
  put: 'INSERT OR REPLACE INTO search_index (rowid, terms) VALUES (CAST($1 AS INTEGER), $2)',
  matches: (query) => `search_index MATCH ${query}`,
  order: 'search_index.rowid',
  toQuery: (all, otherwise) =>
    `(${all.map(({ term, isPrefix }) => `"${term}"${isPrefix ? '*' : ''}`).join(' AND ')}) OR ${otherwise}`,
};

/**
 * FTS5 only marks a deleted row, and keeps its terms until it merges the index anew. Its option
 * `secure-delete` would spare that, but before SQLite 3.46.1 makes a sound file seem damaged.
 */
export async function dropDeletedTerms({ write }: Pick<Driver, 'write'>): Promise<void> {
  // A negative number starts the merge, and a positive one goes on with it.
  for (let pages = -PAGES_AT_ONCE; ; pages = PAGES_AT_ONCE) {
    const hasMerged = await write(async (connection) => {
      const total = async (): Promise<number> =>
        (await connection.all<{ total: number }>('SELECT total_changes() AS total'))[0]?.total ?? 0;
      const before = await total();
      await connection.run(
        `INSERT INTO search_index (search_index, rank) VALUES ('merge', ${pages})`,
      );
      // As its manual says, fewer than two changes mean that nothing was left to merge.
      return (await total()) - before >= 2;
    });
    if (!hasMerged) return;
    await letOthersWrite();
  }
}
