import type { TextIndex } from '../driver';

/** GIN over a tsvector, which needs no extension and doesn't depend on the database's locale. */
export const TEXT_INDEX: TextIndex = {
  put: `INSERT INTO search_index (rowid, terms) VALUES ($1, array_to_tsvector(string_to_array($2, ' ')))
        ON CONFLICT (rowid) DO UPDATE SET terms = excluded.terms`,
  matches: (query) => `terms @@ CAST(${query} AS tsquery)`,
  // `+ 0` keeps the planner from walking the primary key, which for a rare word is every row.
  order: 'search_index.rowid + 0',
  toQuery: (all, otherwise) =>
    `(${all.map(({ term, isPrefix }) => `'${term}'${isPrefix ? ':*' : ''}`).join(' & ')}) | ${otherwise}`,
};
