import { lstat, opendir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { resolveInside } from '../files';
import { roleOf } from './folder-roles';
import { hasWildcard, matcher } from './globs';

const MOST_ENTRIES = 1000;
const MOST_LISTINGS = 4000;

/** `**` goes only this far into a package, and not into its `src`, so that no source is walked. */
const LEVELS_INTO_PACKAGE = 2;
const PACKAGE_FILE = /^(?:package\.json|deno\.jsonc?|cargo\.toml|pyproject\.toml)$/i;

/** Other people's code and build output, which a wildcard never enters. */
const NOT_SOURCE = /^(?:\..*|node_modules|vendor|target|dist|build|venv|obj|fixtures|testdata)$/;

interface Listing {
  names: string[];
  folders: string[];
  /** The folder has more entries than were read. */
  isPartial: boolean;
}

/** A bounded view of a repository's folders, by paths relative to its root. */
export class Tree {
  /** A limit kept some folder from being seen. */
  isPartial = false;
  readonly #listings = new Map<string, Promise<Listing>>();

  constructor(readonly root: string) {}

  /** The names in a folder. In a crowded one, those of `wanted` are looked up one by one. */
  async names(folder: string, wanted: string[]): Promise<string[]> {
    const { names, isPartial } = await this.#list(folder);
    if (!isPartial) return names;
    const found = await Promise.all(
      wanted.map((name) =>
        lstat(join(this.root, folder, name)).then(
          () => [name],
          () => [],
        ),
      ),
    );
    return [...new Set([...found.flat(), ...names])];
  }

  /** The paths below `folder` that fit a pattern such as `prisma/schema.prisma` or `*.csproj`. */
  async find(folder: string, pattern: string): Promise<string[]> {
    let paths = [folder];
    for (const part of pattern.split('/')) {
      const found: string[] = [];
      for (const path of paths) {
        const names = await this.names(path, hasWildcard(part) ? [] : [part]);
        found.push(...names.filter(matcher(part)).map((name) => join(path, name)));
      }
      paths = found;
    }
    return paths;
  }

  /** The folders for the parts of a workspace pattern. */
  async expand(folder: string, pattern: string[]): Promise<string[]> {
    let paths = [folder];
    for (const part of pattern) {
      const found: string[][] = [];
      for (const path of paths) found.push(await this.#step(path, part));
      paths = [...new Set(found.flat())];
    }
    return paths;
  }

  async #step(path: string, part: string): Promise<string[]> {
    if (part === '**') return this.#descend(path);
    const { names, isPartial } = await this.#list(path);
    if (hasWildcard(part) && !names.includes(part)) return this.#subfolders(path, part);
    // A solution written on Windows may spell a folder in another letter case.
    const name =
      isPartial || part === '..' || names.includes(part) ? part : names.find(matcher(part));
    return name ? [join(path, name)] : [];
  }

  async #descend(top: string): Promise<string[]> {
    const found = [{ path: top, levelsLeft: Infinity }];
    for (const { path, levelsLeft } of found) {
      const { names } = await this.#list(path);
      const isPackage = path !== top && names.some((name) => PACKAGE_FILE.test(name));
      const levels = isPackage ? LEVELS_INTO_PACKAGE : levelsLeft;
      for (const inner of levels > 0 ? await this.#subfolders(path, '*') : []) {
        const name = basename(inner);
        const isSkipped = roleOf(name) === 'aside' || (isPackage && name === 'src');
        if (!isSkipped) found.push({ path: inner, levelsLeft: levels - 1 });
      }
    }
    return found.map(({ path }) => path);
  }

  async #subfolders(path: string, part: string): Promise<string[]> {
    const { folders, isPartial } = await this.#list(path);
    this.isPartial ||= isPartial;
    return folders
      .filter(matcher(part))
      .filter((name) => !NOT_SOURCE.test(name))
      .map((name) => join(path, name));
  }

  #list(folder: string): Promise<Listing> {
    const nothing = { names: [], folders: [], isPartial: false };
    let listing = this.#listings.get(folder);
    if (!listing) {
      if (this.#listings.size >= MOST_LISTINGS) {
        this.isPartial = true;
        return Promise.resolve(nothing);
      }
      // A folder that is missing, closed to us or outside the repository says nothing.
      listing = this.#read(folder).catch(() => nothing);
      this.#listings.set(folder, listing);
    }
    return listing;
  }

  async #read(folder: string): Promise<Listing> {
    const names: string[] = [];
    const folders: string[] = [];
    const path = await resolveInside(this.root, join(this.root, folder));
    for await (const entry of await opendir(path, { bufferSize: 128 })) {
      names.push(entry.name);
      if (entry.isDirectory()) folders.push(entry.name);
      if (names.length === MOST_ENTRIES) break;
    }
    const isPartial = names.length === MOST_ENTRIES;
    return { names: names.sort(), folders: folders.sort(), isPartial };
  }
}
