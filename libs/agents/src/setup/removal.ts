import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Client, rulesOf } from './clients';
import { entryIn } from './entry';
import { json } from './formats/json';
import { merge } from './formats/merge';
import { hooksFileOf } from './hooks';
import type { Plan } from './plan';
import { type FileKind, removeEmptyFolders, SetupRecord } from './record';
import { takeOut } from './take-out';
import { type FileChange, UserFile } from './user-file';

/** Where setup would write now, and where it has. */
function filesOf(client: Client, record: SetupRecord): Map<string, FileKind> {
  const { hooks, allow } = client;
  const rules = rulesOf(client, new UserFile(client.file).naming(client.format.parse));
  const kinds = new Map<string, FileKind>([[client.file, 'entry']]);
  const add = (path: string, kind: FileKind): unknown => kinds.has(path) || kinds.set(path, kind);
  if (client.formerFile) add(client.formerFile, 'entry');
  if ('file' in allow) add(allow.file, 'json');
  if (hooks) add(hooksFileOf(hooks), 'file' in hooks ? 'json' : 'plugin');
  if ('file' in rules) add(rules.file, 'rules');
  for (const [path, { kind }] of Object.entries(record.files)) add(path, kind);
  return kinds;
}

function notesOnWhatStays(client: Client, { path, text }: UserFile): string[] {
  const { allow, format } = client;
  const approval = 'file' in allow && allow.file === path && allow.approve(json.parse(text));
  return [
    path === client.file && entryIn(client, format.parse(text)) && 'entry',
    approval && 'wanted' in approval && merge(json, text, approval.wanted) === text && 'approval',
  ]
    .filter((what) => typeof what === 'string')
    .map((what) => `The askfirst ${what} in ${path} stays, as setup has no record of adding it.`);
}

function planEdits(client: Client, record: SetupRecord): UserFile[] {
  const files = [...filesOf(client, record)].map(
    ([path, kind]) => [new UserFile(path), kind] as const,
  );
  return files.flatMap(([file, kind]) => {
    if (!file.exists) return [];
    const rest = file.naming((text) => takeOut(client, kind, text, record.files[file.path]));
    if (rest === undefined) file.drop();
    else file.edit(() => rest);
    return [file];
  });
}

async function saveEdits(files: UserFile[], record: SetupRecord): Promise<FileChange[]> {
  const changes: FileChange[] = [];
  for (const file of files) {
    const { after, spareBackups } = record.files[file.path] ?? {};
    const spare = file.original === after ? spareBackups : undefined;
    changes.push(await file.save({ withBackup: !spare }));
    for (const backup of spare ?? []) rmSync(backup, { force: true });
  }
  for (const [path, { madeFolder }] of Object.entries(record.files).reverse())
    if (madeFolder) removeEmptyFolders(dirname(path), madeFolder);
  record.delete();
  return changes.filter(({ change }) => change !== 'unchanged');
}

export function planRemoval(client: Client, home: string): Plan {
  const record = new SetupRecord(client, home);
  const files = planEdits(client, record);
  const notes = files.flatMap((file) => file.naming(() => notesOnWhatStays(client, file)));
  return { notes, save: () => saveEdits(files, record) };
}
