import { hash, randomUUID } from 'node:crypto';
import { link, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolder } from '@askfirst/files';

/** By a link, so that of processes that start together all read the same, whole id. */
async function makeId(home: string, file: string): Promise<string> {
  const id = randomUUID();
  const draft = `${file}.${id}`;
  makeFolder(home, 0o700);
  try {
    await writeFile(draft, id);
    await link(draft, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    await rm(draft, { force: true });
  }
  return readFile(file, 'utf8');
}

/**
 * A Mac's host name changes with its network, so a machine is known by an id in the home too.
 * Undefined where the home cannot be written, and the host name alone must do.
 */
export async function readMachineId(home: string): Promise<string | undefined> {
  const file = join(home, 'machine-id');
  try {
    const [own, system, root] = await Promise.all([
      readFile(file, 'utf8').catch(() => makeId(home, file)),
      // Machines and containers can share a home. These two tell them apart.
      readFile('/etc/machine-id', 'utf8').catch(() => ''),
      stat('/'),
    ]);
    return hash('sha256', JSON.stringify([own, system, root.ino, root.birthtimeMs])).slice(0, 32);
  } catch {
    return undefined;
  }
}
