import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { refuseAgents } from '@askfirst/agents';
import { AskfirstError, LIMITS, messageOf } from '@askfirst/protocol';
import type { Arrival } from '@askfirst/sessions';
import { type DecisionsArrival, importDecisions } from '@askfirst/sessions/transfer';
import { oneLine } from '@askfirst/text';
import { openRuntime, type Runtime } from '../runtime';
import type { Settings } from '../settings';
import { readJsonFile } from './json-file';
import { andDecisions, countSessions, type Failure, type Report, sentence } from './report';
import { findSessionFiles, type SessionFiles } from './session-files';
import { storeNameOf } from './source';

/** Files that are read together share a commit. */
const FILES_AT_ONCE = 16;

interface Tally {
  arrivals: (Arrival & { file: string })[];
  decisions: (DecisionsArrival & { file: string })[];
  failed: Failure[];
}

export interface ImportReport extends Report {
  /** For each session that is now in the store, its project on this machine. */
  projectDirs: (string | undefined)[];
}

/** A large file goes alone, to have the memory to itself. */
async function* inBatches(paths: string[]): AsyncGenerator<string[]> {
  let batch: string[] = [];
  for (const path of paths) {
    const { size } = await stat(path).catch(() => ({ size: 0 }));
    if (size > LIMITS.messageBytes / FILES_AT_ONCE) yield [path];
    else batch.push(path);
    if (batch.length < FILES_AT_ONCE) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

async function importAll(runtime: Runtime, files: SessionFiles, project?: string): Promise<Tally> {
  const tally: Tally = { arrivals: [], decisions: [], failed: [] };
  async function importOne<Result>(
    path: string,
    results: (Result & { file: string })[],
    take: (content: unknown) => Promise<Result>,
  ): Promise<void> {
    const file = basename(path);
    try {
      results.push({ ...(await take(await readJsonFile(path))), file });
    } catch (error) {
      if (error instanceof AskfirstError && error.code === 'store_unavailable') throw error;
      tally.failed.push({ file, error: messageOf(error) });
    }
  }
  const takeSession = (content: unknown): Promise<Arrival> =>
    runtime.importSession(content, project);
  for await (const batch of inBatches(files.paths)) {
    await Promise.all(batch.map((path) => importOne(path, tally.arrivals, takeSession)));
  }
  for (const path of files.decisionsPaths) {
    await importOne(path, tally.decisions, (content) => importDecisions(runtime.store, content));
  }
  return tally;
}

function toReport(tally: Tally, source: string, store: string): ImportReport {
  const { arrivals, failed } = tally;
  const decisions = tally.decisions.reduce((sum, { added }) => sum + added, 0);
  const count = (outcome: Arrival['outcome']): number =>
    arrivals.filter((arrival) => arrival.outcome === outcome).length;
  const [imported, updated, skipped] = [count('imported'), count('updated'), count('skipped')];
  const conflicts = [...arrivals, ...tally.decisions].flatMap(({ file, conflicts: on }) =>
    on.length > 0 ? [{ file, on }] : [],
  );
  return {
    result: {
      store,
      imported,
      updated,
      skipped,
      decisions: decisions || undefined,
      conflicts,
      failed,
    },
    summary: sentence(
      `Imported ${countSessions(imported)}${andDecisions(decisions)} from ${source} into ${store}`,
      updated > 0 && `${updated} brought up to date`,
      skipped > 0 && `${skipped} already here and left as they are`,
      conflicts.length > 0 && `${conflicts.length} in conflict`,
      failed.length > 0 && `${failed.length} not imported`,
    ),
    problems: [
      ...failed.map(({ file, error }) => `${file} was not imported: ${oneLine(error, 200)}`),
      ...conflicts.map(
        ({ file, on }) =>
          `${file} differs from the store on ${oneLine(on.join(', '), 200)}. The store's version stays, and the file's is only in the file`,
      ),
    ],
    projectDirs: arrivals.map(({ projectDir }) => projectDir),
  };
}

/** Sessions that have no project on this machine join `project`. */
export async function importSessions(
  settings: Settings,
  path: string,
  project?: string,
): Promise<ImportReport> {
  // A file can put a person's answer into a session that waits.
  refuseAgents('import');
  const files = await findSessionFiles(path);
  const runtime = await openRuntime(settings);
  try {
    const tally = await importAll(runtime, files, project);
    return toReport(tally, files.source, storeNameOf(settings));
  } finally {
    await runtime.close();
  }
}
