import { mkdir, readdir, rm, rmdir, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { replaceFile } from '@askfirst/files';
import { errorCode } from '../files';

const ABANDONED_AFTER_MS = 10_000;
const GIVE_UP_AFTER_MS = 30_000;

/** The writers of this process take turns, so that only processes compete for a lock. */
const lastInLine = new Map<string, Promise<unknown>>();

/** Whether other writers have a claim, after removing those that a crash left behind. */
async function hasRivals(lock: string, claim: string): Promise<boolean> {
  const rivals = (await readdir(lock)).map((name) => join(lock, name)).filter((it) => it !== claim);
  for (const rival of rivals) {
    const age = Math.abs(Date.now() - (await stat(rival)).mtimeMs);
    if (age > ABANDONED_AFTER_MS) await rm(rival, { force: true });
  }
  return rivals.length > 0;
}

/**
 * The lock is a folder, held by the writer whose claim is the only file in it. Resolves to false if
 * it has to be tried again.
 */
async function tryRewrite(path: string, change: Change): Promise<boolean> {
  const lock = `${path}.lock`;
  const claim = join(lock, crypto.randomUUID());
  await mkdir(lock).catch((error: unknown) => {
    if (errorCode(error) !== 'EEXIST') throw error;
  });
  try {
    if (await hasRivals(lock, claim)) return false;
    await writeFile(claim, '', { flag: 'wx' });
    if (await hasRivals(lock, claim)) return false;

    const content = await change();
    if (content === undefined) return true;
    // Renews the claim, or fails if it was removed as abandoned meanwhile.
    await utimes(claim, new Date(), new Date());
    await replaceFile(path, content);
    return true;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return false;
    throw error;
  } finally {
    await rm(claim, { force: true });
    // Fails while another writer has a claim in it, and that writer removes it.
    await rmdir(lock).catch(() => undefined);
  }
}

/** Reads the file and gives its new content, or undefined to leave it. It may be called again. */
type Change = () => Promise<Buffer | undefined>;

/** Replaces a file atomically, one writer at a time across processes. Its folder must exist. */
export async function rewriteLocked(path: string, change: Change): Promise<void> {
  const rewrite = async (): Promise<void> => {
    const deadline = Date.now() + GIVE_UP_AFTER_MS;
    while (!(await tryRewrite(path, change))) {
      if (Date.now() > deadline) throw Object.assign(new Error('Locked'), { code: 'EBUSY' });
      await sleep(5 + Math.random() * 45);
    }
  };
  const turn = (lastInLine.get(path) ?? Promise.resolve()).then(rewrite, rewrite);
  lastInLine.set(path, turn);
  try {
    await turn;
  } finally {
    if (lastInLine.get(path) === turn) lastInLine.delete(path);
  }
}
