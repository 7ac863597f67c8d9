import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldForSearch, searchedTexts, searchWords, type Session } from '@askfirst/protocol';
import { findPostgres, type Postgres, scratchFolder, startPostgres } from '@askfirst/testing';
import fc from 'fast-check';
import {
  isSqliteFileDamaged,
  openPostgresStore,
  openSqliteStore,
  type SearchQuery,
  type Store,
} from '../index';
import { aSession, retitled } from '../session.fixture';

let postgres: Postgres | undefined;
afterAll(() => postgres?.remove());

const databases = {
  SQLite: () => openSqliteStore(join(scratchFolder(), 'askfirst.db')),
  ...(findPostgres() && {
    async PostgreSQL() {
      postgres ??= await startPostgres();
      return openPostgresStore(await postgres.createDatabase());
    },
  }),
};

async function candidates(store: Store, text: string, more: Partial<SearchQuery> = {}) {
  const ids: string[] = [];
  for await (const { session } of store.search({ words: searchWords(text), among: 'all', ...more }))
    ids.push(session.sessionId);
  return ids;
}

/** With enough others that the next search indexes them all. */
async function insert(store: Store, titles: string[]): Promise<Session[]> {
  const sessions = [...titles, ...Array(25).fill('other')].map((title) => aSession({ title }));
  await Promise.all(sessions.map((session) => store.insert(session)));
  return sessions.slice(0, titles.length);
}

describe.each(Object.entries(databases))('%s', (_name, open) => {
  let store: Store;
  beforeEach(async () => void (store = await open()));
  afterEach(() => store.close());

  test('every part of any text finds its session, and little else', async () => {
    const signs = [
      ...'ab/._-"\'\\*:&|!()%\0',
      'É',
      'ß',
      'İ',
      'Σ',
      '認',
      '証',
      'ｶﾞ',
      '🙂',
      '\ud800',
      ' ',
    ];
    const text = fc.string({ unit: fc.constantFrom(...signs), minLength: 5, maxLength: 30 });
    const sessions = await insert(store, fc.sample(text, { seed: 1, numRuns: 60 }));
    const part = fc.tuple(
      fc.constantFrom(...sessions),
      fc.nat(30),
      fc.integer({ min: 1, max: 15 }),
    );
    let [listed, matching] = [0, 0];
    await fc.assert(
      fc.asyncProperty(part, async ([{ title }, start, length]) => {
        const query = [...title]
          .slice(start, start + length)
          .join('')
          .toUpperCase();
        const words = searchWords(query);
        fc.pre(words.length > 0);
        const holders = sessions.filter((one) =>
          words.every((word) => foldForSearch(searchedTexts(one).join(' ')).includes(word)),
        );
        const ids = await candidates(store, query);
        expect(ids).toEqual(expect.arrayContaining(holders.map(({ sessionId }) => sessionId)));
        listed += ids.length;
        matching += holders.length;
      }),
      { seed: 1, numRuns: 150 },
    );
    expect(listed).toBeLessThan(2 * matching);
  });

  test('follows changes and deletions, before and after they are indexed', async () => {
    const [{ sessionId }, deleted] = (await insert(store, ['an okapi', 'two okapis'])) as any;
    expect(await candidates(store, 'okapi')).toHaveLength(2);
    await store.update(sessionId, retitled('a zebra'));
    await store.delete(deleted.sessionId);
    expect(await candidates(store, 'zebra')).toEqual([sessionId]);
    await insert(store, []);
    expect(await candidates(store, 'zebra')).toEqual([sessionId]);
    expect(await candidates(store, 'okapi')).toEqual([]);
  });

  test('lists more candidates than it reads at once, each once', async () => {
    await insert(store, Array(450).fill('common'));
    await candidates(store, 'common');
    await store.insert(aSession({ title: 'common too' }));
    const ids = await candidates(store, 'common');
    expect([ids.length, new Set(ids).size]).toEqual([451, 451]);
  });

  test('a text with too many terms for the index is still found', async () => {
    const noise = fc.sample(fc.uuid(), { seed: 1, numRuns: 5000 }).join('');
    const [large] = await insert(store, [`${noise} okapi`]);
    expect(await candidates(store, 'okapi')).toEqual([large!.sessionId]);
  });
});

test("a deleted session's terms leave the SQLite file, which stays sound", async () => {
  const file = join(scratchFolder(), 'askfirst.db');
  const store = await openSqliteStore(file);
  const marks = ['qxzqxa', 'jwvjwb', 'kyfkyc'];
  const sessions = [];
  // Each round makes another segment of the index.
  for (const mark of marks) {
    const filler = fc.sample(fc.uuid(), { seed: sessions.length, numRuns: 400 });
    sessions.push((await insert(store, [mark, ...filler]))[0]!);
    await candidates(store, mark);
  }
  await store.update(sessions[0]!.sessionId, retitled('plain'));
  await insert(store, []);
  await candidates(store, 'plain');
  for (const [index, { sessionId }] of sessions.entries()) {
    // The index stores a term without the start that it shares with the one before.
    const end = marks[index]!.slice(2);
    expect(readFileSync(file, 'latin1').includes(end)).toBe(true);
    if (index === 1) continue;
    await store.delete(sessionId);
    expect(readFileSync(file, 'latin1').includes(end)).toBe(false);
  }
  expect(await candidates(store, marks[1]!)).toEqual([sessions[1]!.sessionId]);
  await store.close();
  expect(await isSqliteFileDamaged(file)).toBe(false);
});
