import type { Client } from './clients';
import { type FileKind, SetupRecord } from './record';
import { takeOut } from './take-out';
import { type FileChange, UserFile } from './user-file';

/** The files that one run of setup edits. Saving them also records how to take that back. */
export class Draft {
  private readonly opened: { file: UserFile; kind: FileKind; before?: string }[] = [];
  private readonly record: SetupRecord;

  constructor(
    private readonly client: Client,
    home: string,
  ) {
    this.record = new SetupRecord(client, home);
  }

  get files(): UserFile[] {
    return this.opened.map(({ file }) => file);
  }

  open(path: string, kind: FileKind): UserFile {
    const known = this.files.find((file) => file.path === path);
    if (known) return known;
    const file = new UserFile(path);
    const before = file.exists
      ? file.naming((text) => takeOut(this.client, kind, text, this.record.files[path]))
      : undefined;
    this.opened.push({ file, kind, before });
    return file;
  }

  async save(): Promise<FileChange[]> {
    const { record } = this;
    record.prepare();
    const changes: FileChange[] = [];
    for (const { file, kind, before } of this.opened) {
      const change = await file.save();
      if (file.exists || change.change === 'created') changes.push(change);
      if (file.text === (before ?? '')) continue;
      const earlier = record.files[file.path];
      const isUnedited = file.original === (earlier?.after ?? before ?? '');
      const spare = isUnedited ? (earlier ? earlier.spareBackups : []) : undefined;
      record.files[file.path] = {
        kind,
        before,
        after: file.text,
        spareBackups: spare?.concat(change.backup ?? []),
        madeFolder: earlier?.madeFolder ?? file.madeFolder,
      };
      await record.save();
    }
    return changes;
  }
}
