import { dirname, join, relative, sep } from 'node:path';
import { decodeText } from '@askfirst/files';
import { AskfirstError } from '@askfirst/protocol';
import { readInside, UnreadableFile } from '../files';
import { parseToml } from './formats';
import { MANIFESTS } from './manifests';
import type { Manifest, Reading } from './manifests/types';
import { chooseManagers } from './package-managers';
import { FILE_SIGNS } from './signs/files';
import { type Clue, matchSigns } from './signs/match';
import type { Tree } from './tree';

const MOST_MANIFESTS = 1000;
const MOST_KILOBYTES = 256;
const MOST_CHARACTERS_IN_ALL = 8_000_000;
const MOST_SAMPLES = 25;

const TELLING_NAMES = Object.values(FILE_SIGNS)
  .flatMap((values) => Object.values(values).flat())
  .filter((name) => !name.includes('*'));

/** A clue with its file. */
export type Finding = Clue & { evidence: string };

export interface FolderFindings {
  facts: Finding[];
  offered: Finding[];
  members: string[];
  chooses: boolean;
  isDocumentation: boolean;
}

function shown(path: string): string {
  return path.replaceAll(sep, '/');
}

function withEvidence(clues: Clue[], path: string): Finding[] {
  return clues.map((it) => ({
    ...it,
    evidence: shown(path) + (it.detail ? `: ${it.detail}` : ''),
  }));
}

function whySkipped(error: unknown): string {
  if (error instanceof AskfirstError) return `was skipped, as ${error.message}`;
  // Such as nesting too deep for a parser.
  const cause = error instanceof UnreadableFile ? error.message : 'could not be parsed';
  return `${cause}, so it was skipped`;
}

/** Reads folders one at a time, within one allowance of manifests. */
export class Survey {
  readonly warnings: string[] = [];
  #isSpent = false;
  #manifestsLeft = MOST_MANIFESTS;
  #charactersLeft = MOST_CHARACTERS_IN_ALL;
  #samplesLeft = MOST_SAMPLES;
  readonly #tomls = new Map<string, unknown>();

  constructor(readonly tree: Tree) {}

  /** A limit kept some manifest from being read. */
  get isPartial(): boolean {
    return this.#isSpent || this.tree.isPartial;
  }

  async readFolder(folder: string): Promise<FolderFindings> {
    const found: FolderFindings = {
      facts: [],
      offered: [],
      members: [],
      chooses: false,
      isDocumentation: false,
    };
    let isJavaScriptOnlyTools = false;
    for (const manifest of MANIFESTS) {
      for (const path of await this.#pathsOf(manifest, folder)) {
        const reading = await this.#read(folder, path, manifest);
        found.facts.push(...withEvidence(reading.clues, path));
        found.offered.push(...withEvidence(reading.offered ?? [], path));
        found.members = found.members.concat(reading.members ?? []);
        found.isDocumentation ||= reading.isDocumentation ?? false;
        isJavaScriptOnlyTools ||= reading.isOnlyTools ?? false;
        found.chooses ||= reading.chooses ?? false;
      }
    }

    const { kept, tied } = chooseManagers([...found.facts, ...(await this.#tellingFiles(folder))]);
    if (tied.length > 0) {
      const where = folder === '.' ? 'The project' : shown(folder);
      this.warnings.push(
        `${where} has files of ${tied.join(' and ')}, so neither is given as its package manager.`,
      );
    }
    // Such as a Rails app that has a package.json for its style sheets' linter.
    const isInAnotherLanguage =
      isJavaScriptOnlyTools &&
      kept.some((it) => it.topic === 'language' && it.value !== 'JavaScript');
    const facts = kept.filter(({ value }) => !isInAnotherLanguage || value !== 'JavaScript');
    return { ...found, facts };
  }

  async #tellingFiles(folder: string): Promise<Finding[]> {
    const names = await this.tree.names(folder, TELLING_NAMES);
    const facts: Finding[] = matchSigns(FILE_SIGNS, names).map((clue) => ({
      ...clue,
      evidence: shown(join(folder, clue.detail)),
    }));
    const [workflow] = await this.tree.find(folder, '.github/workflows/*ml');
    if (workflow) facts.push({ topic: 'ci', value: 'GitHub Actions', evidence: shown(workflow) });
    return facts;
  }

  async #pathsOf({ paths, samples }: Manifest, folder: string): Promise<string[]> {
    const found = await Promise.all(paths.map((pattern) => this.tree.find(folder, pattern)));
    const all = [...new Set(found.flat())];
    if (!samples) return all;
    const sampled = all.slice(0, Math.min(samples, this.#samplesLeft));
    this.#samplesLeft -= sampled.length;
    return sampled;
  }

  async #read(folder: string, path: string, manifest: Manifest): Promise<Reading> {
    this.#isSpent ||= this.#manifestsLeft-- <= 0 || this.#charactersLeft <= 0;
    if (this.#isSpent) return { clues: [] };
    try {
      const text = await this.#text(path);
      if (text === undefined) return { clues: [] };
      return await manifest.read(text, {
        name: shown(relative(folder, path)).toLowerCase(),
        tomlUpward: (name) => this.#tomlUpward(folder, name),
      });
    } catch (error) {
      if (!manifest.samples) this.warnings.push(`${shown(path)} ${whySkipped(error)}.`);
      return { clues: [] };
    }
  }

  async #text(path: string): Promise<string | undefined> {
    const { root } = this.tree;
    const bytes = await readInside(root, join(root, path), MOST_KILOBYTES);
    const text = bytes && decodeText(bytes, 'it').replace(/\r\n?/g, '\n');
    this.#charactersLeft -= text?.length ?? 0;
    return text;
  }

  async #tomlUpward(folder: string, name: string): Promise<unknown[]> {
    const [path] = await this.tree.find(folder, name);
    if (path && !this.#tomls.has(path)) {
      // A broken file gets its warning when it is read as a manifest.
      const toml = this.#text(path).then((text) => parseToml(text ?? ''));
      this.#tomls.set(path, await toml.catch(() => undefined));
    }
    const above = folder === '.' ? [] : await this.#tomlUpward(dirname(folder), name);
    return [this.#tomls.get(path ?? ''), ...above];
  }
}
