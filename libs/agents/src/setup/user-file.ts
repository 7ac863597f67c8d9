import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { decodeText, encodeLike, makeFolder, replaceFile } from '@askfirst/files';
import { messageOf } from '@askfirst/protocol';

export interface FileChange {
  file: string;
  change: 'created' | 'updated' | 'unchanged' | 'deleted';
  backup?: string;
}

/** A file of the user's. Edits are made to `text`, and reach the disk only with `save`. */
export class UserFile {
  text: string;
  readonly exists: boolean;
  readonly original: string;
  /** The outermost folder that `save` had to make. */
  madeFolder?: string;
  private isDropped = false;
  private readonly bytes: Buffer | undefined;

  constructor(readonly path: string) {
    const bytes = this.naming(
      () => statSync(path, { throwIfNoEntry: false }) && readFileSync(path),
    );
    this.exists = bytes !== undefined;
    this.bytes = bytes;
    this.text = this.original = bytes ? decodeText(bytes, path) : '';
  }

  /** Of the texts that can be read, only UTF-16 has NUL bytes. */
  get isUtf16(): boolean {
    return this.bytes?.includes(0) ?? false;
  }

  /** Runs `work`, and puts the file's name in any error. */
  naming<Result>(work: (text: string) => Result): Result {
    try {
      return work(this.text);
    } catch (cause) {
      throw this.named(cause);
    }
  }

  edit(change: (text: string) => string): void {
    this.text = this.naming(change);
    // A rename would replace even a file that its owner made read-only.
    if (this.exists && this.text !== this.original)
      this.naming(() => accessSync(this.path, constants.W_OK));
  }

  /** `save` is to delete it. */
  drop(): void {
    this.edit(() => '');
    this.isDropped = true;
  }

  async save({ isPrivate = false, withBackup = true } = {}): Promise<FileChange> {
    const file = this.path;
    if (this.text === this.original) return { file, change: 'unchanged' };
    try {
      const backup = this.exists && withBackup ? backUp(file) : undefined;
      const target = behindLinks(file);
      if (this.isDropped) {
        rmSync(target);
        return { file, change: 'deleted', backup };
      }
      this.madeFolder = makeFolder(dirname(target));
      // People put keys in these files, so a new one is private.
      const mode = this.exists && !isPrivate ? undefined : 0o600;
      await replaceFile(target, encodeLike(this.text, this.bytes), { mode });
      return { file, change: this.exists ? 'updated' : 'created', backup };
    } catch (cause) {
      throw this.named(cause);
    }
  }

  private named(cause: unknown): Error {
    return new Error(`${this.path}: ${messageOf(cause)}`, { cause });
  }
}

function backUp(file: string): string {
  let backup = `${file}.askfirst-backup`;
  for (let count = 2; existsSync(backup); count++) backup = `${file}.askfirst-backup-${count}`;
  copyFileSync(file, backup, constants.COPYFILE_EXCL);
  return backup;
}

/** Unlike `realpath`, this also follows a link to a file that is still to be made. */
function behindLinks(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  return behindLinks(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}
