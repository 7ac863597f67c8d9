import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder, replaceFile } from '@askfirst/files';
import {
  messageOf,
  type Session,
  type StoredDecisions,
  type StoredImage,
} from '@askfirst/protocol';
import {
  decisionsFileName,
  imageIdsOf,
  lossInReplacing,
  toDecisionsFile,
  toSessionFile,
} from '@askfirst/sessions/transfer';
import {
  isSqliteFileDamaged,
  isSqliteFileEmpty,
  type Losses,
  openPostgresStore,
  openSqliteStore,
  salvageSqliteFile,
  type Store,
} from '@askfirst/store';
import { oneLine } from '@askfirst/text';
import type { Settings } from '../settings';
import { checkFitsMemory, readJsonFile } from './json-file';
import { andDecisions, countSessions, type Failure, type Report, sentence } from './report';
import { DECISIONS_FOLDER } from './session-files';
import { findDatabaseFile, nothingToCopy, storeNameOf } from './source';

const READ_AT_ONCE = 100;

type Save = (session: Session, readImages: () => Promise<StoredImage[]>) => Promise<void>;

/** What is left once the sessions are saved. */
interface Rest {
  projects: StoredDecisions[];
  damage?: Losses;
}

/** One at a time, so that too many of them are refused before they fill the heap. */
async function readImages(store: Store, session: Session): Promise<StoredImage[]> {
  const images: StoredImage[] = [];
  let bytes = 0;
  for (const id of [...imageIdsOf(session)].sort()) {
    const image = await store.readImage(session.sessionId, id);
    if (image) images.push(image);
    bytes += image?.data.length ?? 0;
    checkFitsMemory(bytes);
  }
  return images;
}

async function readStore(store: Store, save: Save): Promise<Rest> {
  try {
    let cursor: string | undefined;
    do {
      const page = await store.list({ limit: READ_AT_ONCE, cursor });
      for (const session of page.sessions) await save(session, () => readImages(store, session));
      cursor = page.nextCursor;
    } while (cursor);
    return { projects: await store.listDecisions() };
  } finally {
    await store.close();
  }
}

/** Makes no database. */
async function readAll(settings: Settings, folder: string, save: Save): Promise<Rest> {
  if (settings.databaseUrl) {
    return readStore(await openPostgresStore(settings.databaseUrl, { create: false }), save);
  }
  const file = await findDatabaseFile(settings, folder);
  if (await isSqliteFileDamaged(file)) {
    const projects: StoredDecisions[] = [];
    const damage = await salvageSqliteFile(
      file,
      (session, images) => save(session, async () => images),
      (stored) => projects.push(stored),
    );
    return { projects, damage };
  }
  if (await isSqliteFileEmpty(file)) return { projects: [] };
  // Without a retention, so that nothing is swept before it is copied.
  return readStore(await openSqliteStore(file), save);
}

async function writeJson(path: string, content: object): Promise<void> {
  const bytes = Buffer.from(`${JSON.stringify(content, null, 2)}\n`);
  // A file that import could not read is no copy.
  checkFitsMemory(bytes.length);
  await replaceFile(path, bytes, { mode: 0o600 });
}

async function writeSession(path: string, session: Session, images: StoredImage[]): Promise<void> {
  if (existsSync(path)) {
    const loss = await readJsonFile(path)
      .then((earlier) => lossInReplacing(earlier, session, images))
      .catch((error: unknown) => `it cannot be compared (${messageOf(error)})`);
    if (loss) throw new Error(`the file that is there was kept, because ${loss}`);
  }
  await writeJson(path, toSessionFile(session, images));
}

async function writeDecisions(path: string, stored: StoredDecisions): Promise<void> {
  const earlier = existsSync(path) ? await readJsonFile(path) : undefined;
  await writeJson(path, toDecisionsFile(stored, earlier));
}

function prepare(folder: string): void {
  try {
    makeFolder(folder, 0o700);
  } catch (cause) {
    const isFile = (cause as NodeJS.ErrnoException).code === 'EEXIST';
    const reason = isFile ? 'it is a file, and export takes a folder' : messageOf(cause);
    throw new Error(`Cannot write to ${folder}: ${reason}`, { cause });
  }
}

function describeDamage(store: string, { lostSessions, lostImages }: Losses): string {
  const sessions =
    lostSessions > 0
      ? `at least ${countSessions(lostSessions)} could not be read`
      : 'every session that left a trace was read, but others may be gone';
  const images = lostImages > 0 ? `; images lost from the saved sessions: ${lostImages}` : '';
  return `${store} is damaged: ${sessions}${images}`;
}

/** Writes a file for each session, and for each project's decisions. One that fails is named, and the others are still written. */
export async function exportSessions(settings: Settings, folder: string): Promise<Report> {
  const store = storeNameOf(settings);
  const failed: Failure[] = [];
  let exported = 0;
  const { projects, damage } = await readAll(settings, folder, async (session, readImages) => {
    const file = `${session.sessionId}.json`;
    prepare(folder);
    try {
      await writeSession(join(folder, file), session, await readImages());
      exported += 1;
    } catch (error) {
      failed.push({ file, error: messageOf(error) });
    }
  });
  let decisions = 0;
  for (const stored of projects) {
    const file = join(DECISIONS_FOLDER, decisionsFileName(stored));
    prepare(join(folder, DECISIONS_FOLDER));
    try {
      await writeDecisions(join(folder, file), stored);
      decisions += stored.decisions.length;
    } catch (error) {
      failed.push({ file, error: messageOf(error) });
    }
  }
  if (!damage && exported + decisions + failed.length === 0) throw nothingToCopy(settings);
  return {
    result: { store, exported, decisions: decisions || undefined, failed, damage },
    summary: sentence(
      `Exported ${countSessions(exported)}${andDecisions(decisions)} from ${store} to ${folder}`,
      failed.length > 0 && `${failed.length} not exported`,
    ),
    problems: [
      ...failed.map(({ file, error }) => `${file} was not exported: ${oneLine(error, 300)}`),
      ...(damage ? [describeDamage(store, damage)] : []),
    ],
  };
}
