import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from './programs';
import { until } from './until';

export const DATABASE_PASSWORD = 'database-password-for-tests';
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** A cluster of the caller's own, on a free loopback port. It outlives `cleanUp`: call `remove`. */
export interface Postgres {
  port: number;
  /** Resolves to the URL of a new, empty database. `options` follow CREATE DATABASE's name. */
  createDatabase(options?: string): Promise<string>;
  /** Runs one of PostgreSQL's programs, and resolves to what it printed. */
  run(program: string, ...args: string[]): Promise<string>;
  sql(url: string, statement: string): Promise<string>;
  /** `crash` skips the shutdown checkpoint, so that the next start recovers from the log. */
  stop(how?: 'fast' | 'crash'): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The folder of PostgreSQL's programs. Without it a suite should skip, as with `findProgram`. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const initdb = findProgram(
    'initdb',
    versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  );
  return initdb && dirname(realpathSync(initdb));
}

/** PostgreSQL refuses to run as root. */
function clusterOwner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres(): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed');
  // Not a scratch folder, which another user cannot enter.
  const folder = mkdtempSync(join(tmpdir(), 'askfirst-postgres-'));
  const owner = clusterOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  // Without the caller's PG… variables, which may name another cluster.
  const options = { cwd: folder, env: { PATH: process.env.PATH }, ...owner };
  const run: Postgres['run'] = async (program, ...args) =>
    (await promisify(execFile)(join(programs, program), args, options)).stdout.trim();
  const sql: Postgres['sql'] = (url, statement) => run('psql', '-XAtc', statement, url);

  writeFileSync(join(folder, 'password'), DATABASE_PASSWORD, { mode: 0o644 });
  const access = ['--username=askfirst', '--pwfile=password', '--auth=scram-sha-256'];
  await run('initdb', '--no-sync', '--no-locale', '--encoding=UTF8', ...access, 'data');
  const port = await freePort();
  const urlOf = (database: string): string =>
    `postgres://askfirst:${DATABASE_PASSWORD}@127.0.0.1:${port}/${database}`;
  let server: ChildProcess | undefined;
  let databases = 0;

  const start = async (): Promise<void> => {
    if (server) return;
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
    server = spawn(join(programs, 'postgres'), args, { ...options, stdio: 'ignore' });
    await until(() => sql(urlOf('postgres'), 'SELECT 1').catch(() => ''), 'PostgreSQL');
  };
  const stop: Postgres['stop'] = async (how = 'fast') => {
    const running = server;
    server = undefined;
    if (running?.kill(how === 'fast' ? 'SIGINT' : 'SIGQUIT')) await once(running, 'exit');
  };

  const remove = async (): Promise<void> => {
    await stop('crash');
    rmSync(folder, { recursive: true, force: true });
  };

  await start().catch((error: unknown) => remove().then(() => Promise.reject(error)));
  return {
    port,
    async createDatabase(databaseOptions = '') {
      const name = `test${++databases}`;
      await sql(urlOf('postgres'), `CREATE DATABASE ${name} ${databaseOptions}`);
      return urlOf(name);
    },
    run,
    sql,
    start,
    stop,
    remove,
  };
}
