import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Session, StoredImage } from '@askfirst/protocol';
import { scratchFolder } from '@askfirst/testing';
import fc from 'fast-check';
import { copySqliteFile, isSqliteFileDamaged, openSqliteStore, salvageSqliteFile } from '../index';
import { aSession } from '../session.fixture';

const PAGE_BYTES = 4096;
const newFile = (name = 'askfirst.db') => join(scratchFolder(), name);
const sizes = (count: number, max: number) =>
  fc.sample(fc.noBias(fc.integer({ min: 1, max })), { seed: 1, numRuns: count });

test('no word of a deleted session is left, however often its row was moved', async () => {
  const file = newFile();
  const store = await openSqliteStore(file);
  const lengths = sizes(6000, 150);
  const ids = Array.from({ length: 1500 }, (_, index) => `s${index}`);
  const words = (id: string) => `<${id}>`.repeat(lengths.pop()!);
  await Promise.all(
    ids.flatMap((sessionId, index) => [
      store.insert(aSession({ sessionId, title: words(sessionId), expiresAt: undefined })),
      ...[1, 4, 9].map((back) =>
        store.update(`s${index - back}`, (session) => ({
          ...session,
          client: words(session.sessionId),
        })),
      ),
    ]),
  );
  const isDeleted = (_id: string, index: number) => index % 3 === 0;
  const past = new Date(0).toISOString();
  const [first, ...rest] = ids.filter(isDeleted);
  await Promise.all(
    rest.map((id) => store.update(id, (session) => ({ ...session, expiresAt: past }))),
  );
  await (await openSqliteStore(file)).close();
  await store.delete(first!);
  await store.close();

  const left = new Set(readFileSync(file, 'latin1').match(/(?<=<)s\d+(?=>)/g));
  expect(ids.filter(isDeleted).filter((id) => left.has(id))).toEqual([]);
  expect(left.size).toBe(1000);
  expect(await isSqliteFileDamaged(file)).toBe(false);
});

test('whichever page is zeroed, the damage is found and only what lay there is lost', async () => {
  const file = newFile();
  const store = await openSqliteStore(file);
  const image: StoredImage = { id: 'a', mimeType: 'image/png', data: 'iVBO'.repeat(2000) };
  const given = { questionId: 'q1', question: '?', source: 'person', answeredAt: '' } as const;
  const sessions = sizes(30, 2000).map((size, index) =>
    aSession({
      title: '東京'.repeat(size / 2),
      answers: [
        { ...given, answer: '🙂'.repeat(size), ...(index % 10 === 0 && { images: [image] }) },
      ],
    }),
  );
  await Promise.all(sessions.map((one) => store.insert(one, one.answers[0]?.images && [image])));
  await store.close();
  const whole = readFileSync(file);
  expect(await isSqliteFileDamaged(file)).toBe(false);

  for (let start = 0; start < whole.length; start += PAGE_BYTES) {
    const damaged = newFile();
    writeFileSync(damaged, Buffer.from(whole).fill(0, start, start + PAGE_BYTES));
    expect([start, await isSqliteFileDamaged(damaged)]).toEqual([start, true]);
    const saved: Session[] = [];
    const images: StoredImage[] = [];
    const { lostSessions, lostImages } = await salvageSqliteFile(damaged, (session, own) => {
      saved.push(session);
      images.push(...own);
    });
    expect(saved.length + lostSessions).toBe(30);
    expect(lostSessions).toBeLessThan(8);
    expect(sessions).toEqual(expect.arrayContaining(saved));
    const withImage = saved.filter(({ answers }) => answers[0]?.images).length;
    expect(images).toEqual(Array(withImage - lostImages).fill(image));
  }
});

test('a copy is whole and private, and never takes the place of a file', async () => {
  const [file, target] = [newFile(), newFile("it's a copy.db")];
  const store = await openSqliteStore(file);
  await store.insert(aSession());
  await copySqliteFile(file, target);
  await store.insert(aSession());
  await store.close();
  await expect(copySqliteFile(file, target)).rejects.toThrow('EEXIST');
  expect(statSync(target).mode & 0o777).toBe(0o600);
  const copy = await openSqliteStore(target);
  expect(await copy.count()).toBe(1);
  await copy.close();

  await expect(copySqliteFile(`${file}.none`, `${target}.2`)).rejects.toThrow('ENOENT');
  expect([existsSync(`${file}.none`), existsSync(`${target}.2`)]).toEqual([false, false]);
});
