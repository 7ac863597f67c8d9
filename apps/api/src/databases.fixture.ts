import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Api,
  createSandbox,
  type Environment,
  findPostgres,
  type Postgres,
  type Sandbox,
  startPostgres,
} from '@askfirst/testing';
import Database from 'libsql';

/** An empty database, and a way to reach it behind askfirst's back. */
export interface TestDatabase {
  sandbox: Sandbox;
  sql(script: string): Promise<unknown>;
  setFormat(version: number): Promise<unknown>;
}

export const fileOf = ({ home }: Sandbox): string => join(home, 'askfirst.db');

export const withSettings = (sandbox: Sandbox, env: Environment): Sandbox => ({
  ...sandbox,
  env: { ...sandbox.env, ...env },
});

/** Of every file in the home, so that a journal counts too. */
export const bytesIn = ({ home }: Sandbox): string =>
  readdirSync(home)
    .map((name) => readFileSync(join(home, name), 'latin1'))
    .join('');

export const ask = async (api: Api, text = 'Which port?'): Promise<string> =>
  (await api.agent('/api/ask', { questions: [{ text }] })).body.sessionId;

export const answer = (api: Api, sessionId: string, text: string, more = {}) =>
  api.person('/inbox/answers', {
    sessionId,
    answers: [{ questionId: 'q1', answer: text, ...more }],
  });

export async function createSqlite(): Promise<TestDatabase> {
  const sandbox = createSandbox();
  mkdirSync(sandbox.home);
  const sql = async (script: string) => {
    const database = new Database(fileOf(sandbox), { timeout: 20_000 });
    try {
      database.exec(script);
    } finally {
      database.close();
    }
  };
  return { sandbox, sql, setFormat: (version) => sql(`PRAGMA user_version = ${version}`) };
}

/** For `describe.each`. Call it at the top of a test file, with Jest's `afterAll`. */
export function bothDatabases(
  afterAll: (step: () => unknown) => void,
): [string, () => Promise<TestDatabase>][] {
  let postgres: Postgres | undefined;
  afterAll(() => postgres?.remove());

  async function createPostgres(): Promise<TestDatabase> {
    const cluster = (postgres ??= await startPostgres());
    const url = await cluster.createDatabase();
    const sql = (script: string) => cluster.sql(url, `SET search_path = askfirst; ${script}`);
    return {
      sandbox: createSandbox({ ASKFIRST_DATABASE_URL: url }),
      sql,
      setFormat: (version) => sql(`UPDATE format SET version = ${version}`),
    };
  }
  return Object.entries({
    sqlite: createSqlite,
    ...(findPostgres() && { postgres: createPostgres }),
  });
}
