// A server's SQLite store holds recent sessions in memory. No reader may be able to tell.
import { copyFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, onCleanUp, scratchFolder, until } from '@askfirst/testing';
import fc from 'fast-check';
import Database from 'libsql';
import { openSqliteStore } from './index';
import { aSession } from './session.fixture';

afterEach(cleanUp);

const ID = 'session_1';
const noted = (text: string) => (session: any) => ({ ...session, warnings: [text] });

async function openBoth() {
  const file = join(scratchFolder(), 'askfirst.db');
  const server = await openSqliteStore(file, { isServer: true });
  const other = await openSqliteStore(file);
  onCleanUp(() => Promise.all([server.close(), other.close()]));
  await server.insert(aSession({ sessionId: ID }));
  await server.get(ID);
  return { file, server, other };
}

function runSql(file: string, script: string) {
  const database = new Database(file);
  database.exec(script);
  database.close();
}

test('after any writes by either process, the server reads what the file holds', async () => {
  const { server, other } = await openBoth();
  const writes = [
    (store: any, text: string) => store.update(ID, noted(text)),
    (store: any, text: string) => store.update(ID, noted(text.repeat(70_000))),
    (store: any, title: string) => store.update(ID, (session: any) => ({ ...session, title })),
    (store: any) => store.update(ID, (session: any) => ({ ...session, warnings: undefined })),
    (store: any, title: string) => store.insert(aSession({ sessionId: ID, title })),
    (store: any) => store.delete(ID),
  ];
  const write = fc.tuple(fc.constantFrom(...writes), fc.boolean(), fc.string({ maxLength: 3 }));
  await fc.assert(
    fc.asyncProperty(fc.array(write, { maxLength: 3 }), async (together) => {
      await Promise.all(together.map(([run, isOwn, text]) => run(isOwn ? server : other, text)));
      expect(await server.get(ID)).toStrictEqual(await other.get(ID));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('readers share one frozen session, and only on a server', async () => {
  const { server, other } = await openBoth();
  const shared = await server.get(ID);
  expect(await server.get(ID)).toBe(shared);
  expect(() => shared!.questions.pop()).toThrow('Cannot delete');
  (await other.get(ID))!.questions.pop();
  expect(await other.get(ID)).toEqual(shared);
});

test('old sessions give way to new ones', async () => {
  const { server } = await openBoth();
  const first = await server.get(ID);
  const large = Array.from({ length: 200 }, () => aSession({ title: 'x'.repeat(60_000) }));
  await Promise.all(large.map((session) => server.insert(session)));
  await Promise.all(large.map(({ sessionId }) => server.get(sessionId)));
  expect(await server.get(ID)).not.toBe(first);
});

test.each([
  ['its own write', 'ABORT', ['kept']],
  ['the whole transaction', 'ROLLBACK', undefined],
])('a failure that undoes %s leaves nothing of it in memory', async (_, undoing, warnings) => {
  const { file, server } = await openBoth();
  runSql(
    file,
    `CREATE TRIGGER refuse AFTER UPDATE ON session_rows WHEN NEW.state LIKE '%refused%'
     BEGIN SELECT RAISE(${undoing}, 'refused'); END`,
  );
  await Promise.allSettled([server.update(ID, noted('kept')), server.update(ID, noted('refused'))]);
  expect((await server.get(ID))?.warnings).toEqual(warnings);
});

test.each([
  ['renamed into place', renameSync],
  ['written over the file', copyFileSync],
])('an earlier copy that is %s is read at once', async (_, restore) => {
  const { file, server } = await openBoth();
  copyFileSync(file, `${file}.copy`);
  await server.update(ID, noted('later'));
  await server.get(ID);
  restore(`${file}.copy`, file);
  expect((await server.get(ID))?.warnings).toBeUndefined();
});

test('a session expires in memory too', async () => {
  const { server } = await openBoth();
  const expiresAt = new Date(Date.now() + 200).toISOString();
  await server.update(ID, (session) => ({ ...session, expiresAt }));
  await server.get(ID);
  await until(() => Date.now() > Date.parse(expiresAt));
  expect(await server.get(ID)).toBeUndefined();
});
