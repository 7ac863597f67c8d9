import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A new folder with the given files. `npm test` removes it when the run ends. */
export function scratchFolder(files: Record<string, string | Buffer> = {}): string {
  const folder = realpathSync(
    mkdtempSync(join(process.env.ASKFIRST_TEST_SCRATCH ?? tmpdir(), 't')),
  );
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
