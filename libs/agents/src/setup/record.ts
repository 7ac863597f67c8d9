// What setup did to a client's files. Nothing else can tell an approval or an empty list that it
// added from one that the user had.
import { hash } from 'node:crypto';
import { accessSync, constants, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder } from '@askfirst/files';
import type { Client } from './clients';
import { UserFile } from './user-file';

/** `entry` is the client's main file, and `json` one of approvals or hooks. */
export type FileKind = 'entry' | 'json' | 'rules' | 'plugin';

export interface FileRecord {
  kind: FileKind;
  /** The text without setup's part. None, if there would be no file. */
  before?: string;
  /** As setup left it. */
  after: string;
  /** Copies that hold nothing but `before` and setup's part. None once someone else has edited it. */
  spareBackups?: string[];
  madeFolder?: string;
}

/** Removes `folder` and those above it up to `top`, as far as they are empty. */
export function removeEmptyFolders(folder: string, top: string): void {
  try {
    for (let one = folder; one.startsWith(top); one = dirname(one)) rmdirSync(one);
  } catch {
    // It holds something, or is gone.
  }
}

export class SetupRecord {
  readonly files: Record<string, FileRecord>;
  private readonly path: string;

  constructor({ name, file, formerFile = file }: Client, home: string) {
    // A client may have several profiles, each in a folder of its own.
    const profile = hash('sha256', dirname(formerFile)).slice(0, 8);
    this.path = join(home, 'setup', `${name}-${profile}.json`);
    this.files = new UserFile(this.path).naming((text) => {
      try {
        return JSON.parse(text || '{}');
      } catch (cause) {
        throw new Error("this record of setup's is damaged; delete it", { cause });
      }
    });
  }

  /** Fails now, if it could not be saved afterwards. */
  prepare(): void {
    makeFolder(dirname(this.path), 0o700);
    accessSync(dirname(this.path), constants.W_OK);
  }

  async save(): Promise<void> {
    const file = new UserFile(this.path);
    file.edit(() => JSON.stringify(this.files));
    await file.save({ withBackup: false });
  }

  delete(): void {
    rmSync(this.path, { force: true });
    removeEmptyFolders(dirname(this.path), dirname(this.path));
  }
}
