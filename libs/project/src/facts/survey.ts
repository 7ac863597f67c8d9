import { join, sep } from 'node:path';
import type { Fact } from '@askfirst/protocol';
import { readInside, UnreadableFile } from '../files';
import { MANIFESTS } from './manifests';
import type { Manifest, Reading } from './manifests/types';
import { FILE_SIGNS } from './signs/files';
import { matchSigns } from './signs/match';
import type { Tree } from './tree';

const MOST_MANIFESTS = 100;
const MOST_KILOBYTES = 256;

const TELLING_NAMES = Object.values(FILE_SIGNS)
  .flatMap((values) => Object.values(values).flat())
  .filter((name) => !name.includes('*'));

interface FolderFindings {
  facts: Fact[];
  members: string[];
}

function shown(path: string): string {
  return path.replaceAll(sep, '/');
}

/** Reads folders one at a time, within one allowance of manifests. */
export class Survey {
  readonly warnings: string[] = [];
  #manifestsLeft = MOST_MANIFESTS;

  constructor(private readonly tree: Tree) {}

  async readFolder(folder: string): Promise<FolderFindings> {
    const facts: Fact[] = [];
    let members: string[] = [];
    for (const { path, manifest } of await this.#manifestsIn(folder)) {
      const reading = await this.#read(path, manifest);
      members = members.concat(reading.members ?? []);
      for (const { topic, value, detail } of reading.clues) {
        facts.push({ topic, value, evidence: shown(path) + (detail ? `: ${detail}` : '') });
      }
    }

    const names = await this.tree.names(folder, TELLING_NAMES);
    for (const { topic, value, detail } of matchSigns(FILE_SIGNS, names)) {
      facts.push({ topic, value, evidence: shown(join(folder, detail)) });
    }
    const [workflow] = await this.tree.find(folder, '.github/workflows/*ml');
    if (workflow) facts.push({ topic: 'ci', value: 'GitHub Actions', evidence: shown(workflow) });
    return { facts, members };
  }

  async #manifestsIn(folder: string): Promise<{ path: string; manifest: Manifest }[]> {
    const found = MANIFESTS.flatMap((manifest) =>
      manifest.paths.map(async (pattern) =>
        (await this.tree.find(folder, pattern)).map((path) => ({ path, manifest })),
      ),
    );
    const allowed = (await Promise.all(found)).flat().slice(0, this.#manifestsLeft);
    this.#manifestsLeft -= allowed.length;
    return allowed;
  }

  async #read(path: string, manifest: Manifest): Promise<Reading> {
    const { root } = this.tree;
    try {
      const bytes = await readInside(root, join(root, path), MOST_KILOBYTES);
      if (!bytes) return { clues: [] };
      if (bytes.includes(0)) throw new UnreadableFile('is not UTF-8 text');
      return await manifest.read(new TextDecoder().decode(bytes));
    } catch (error) {
      // Such as nesting too deep for a parser.
      const cause = error instanceof UnreadableFile ? error.message : 'could not be parsed';
      this.warnings.push(`${shown(path)} ${cause}, so it was skipped.`);
      return { clues: [] };
    }
  }
}
