import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import { decodeText } from '@askfirst/files';
import type { Sessions } from '@askfirst/sessions';
import { oneLine } from '@askfirst/text';
import { withRuntime } from '../environment';
import { EXIT } from '../exit';
import { type JsonFlag, plural, printResult, tell } from '../output';

/** Files that are read together share a commit. */
const FILES_AT_ONCE = 16;

async function importFile(sessions: Sessions, path: string): Promise<boolean> {
  // Reading a pipe would never end.
  if (!(await stat(path)).isFile()) throw new Error('it is not a file');
  return sessions.importSession(JSON.parse(decodeText(await readFile(path), 'it')));
}

export async function importFolder(folder: string, flags: JsonFlag): Promise<void> {
  const names = (await readdir(folder)).filter((name) => /\.json$/i.test(name)).sort();
  const report = { imported: 0, skipped: 0, failed: [] as { file: string; error: string }[] };

  await withRuntime(async ({ sessions }) => {
    const importOne = async (file: string): Promise<void> => {
      try {
        const isNew = await importFile(sessions, join(folder, file));
        report[isNew ? 'imported' : 'skipped'] += 1;
      } catch (error) {
        if (error instanceof AskfirstError && error.code === 'store_unavailable') throw error;
        const problem = error instanceof SyntaxError ? 'it is not JSON: ' : '';
        report.failed.push({ file, error: problem + messageOf(error) });
      }
    };
    for (let start = 0; start < names.length; start += FILES_AT_ONCE) {
      await Promise.all(names.slice(start, start + FILES_AT_ONCE).map(importOne));
    }
  });

  const { imported, skipped, failed } = report;
  failed.forEach(({ file, error }) =>
    tell(`askfirst: ${file} was not imported: ${oneLine(error, 200)}`),
  );
  const summary = [
    `Imported ${plural(imported, 'session')}`,
    skipped > 0 && `${skipped} already here and left as they are`,
    failed.length > 0 && `${failed.length} not imported`,
  ];
  printResult(flags, report, `${summary.filter(Boolean).join('; ')}.`);
  if (failed.length > 0) process.exitCode = EXIT.failure;
}

export function exportFolder(folder: string, flags: JsonFlag): Promise<void> {
  return withRuntime(async ({ sessions }) => {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    let exported = 0;
    for await (const session of sessions.exportSessions()) {
      const text = `${JSON.stringify(session, null, 2)}\n`;
      await writeFile(join(folder, `${session.sessionId}.json`), text, { mode: 0o600 });
      exported += 1;
    }
    printResult(flags, { exported }, `Exported ${plural(exported, 'session')} to ${folder}.`);
  });
}
