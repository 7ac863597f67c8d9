import { writeFile } from 'node:fs/promises';

/** On Windows a rename fails with these while a virus scanner or an indexer has the file open. */
function isHeld({ syscall, code = '' }: NodeJS.ErrnoException): boolean {
  return syscall === 'rename' && ['EPERM', 'EACCES', 'EBUSY'].includes(code);
}

/**
 * Makes or replaces a file, whole or not at all. It follows a link, and keeps the old file's owner
 * and, unless `mode` is given, its mode. The folder must exist.
 */
export async function replaceFile(
  path: string,
  content: string | Uint8Array,
  { mode }: { mode?: number } = {},
): Promise<void> {
  const [{ default: writeFileAtomic }, { default: retry }] = await Promise.all([
    import('write-file-atomic'),
    import('p-retry'),
  ]);
  // The library's own write takes a short count for success, so a full disk would cut the file.
  const tmpfileCreated = (draft: string): Promise<void> => writeFile(draft, content);
  await retry(() => writeFileAtomic(path, '', { mode, tmpfileCreated }), {
    retries: 6,
    minTimeout: 50,
    shouldRetry: ({ error }) => isHeld(error),
  });
}
