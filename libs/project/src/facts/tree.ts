import { lstat, opendir } from 'node:fs/promises';
import { join } from 'node:path';
import { resolveInside } from '../files';

const MOST_ENTRIES = 500;
const MOST_LISTINGS = 200;

/** Other people's code and build output, which a wildcard never enters. */
const NOT_SOURCE = /^(?:\..*|node_modules|vendor|target|dist|build|venv|obj|fixtures|testdata)$/;

interface Listing {
  names: string[];
  folders: string[];
  /** The folder has more entries than were read. */
  isPartial: boolean;
}

/** `*` stands for any text, and letter case is ignored. Past the first `*`, only the ending counts. */
function matcher(pattern: string): (name: string) => boolean {
  const [start = '', ...rest] = pattern.toLowerCase().split('*');
  const end = rest.at(-1);
  return (name) => {
    const lower = name.toLowerCase();
    return end === undefined ? lower === start : lower.startsWith(start) && lower.endsWith(end);
  };
}

/** A bounded view of a repository's folders, by paths relative to its root. Nothing is walked. */
export class Tree {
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
      const found = paths.map(async (path) => {
        const names = await this.names(path, part.includes('*') ? [] : [part]);
        return names.filter(matcher(part)).map((name) => join(path, name));
      });
      paths = (await Promise.all(found)).flat();
    }
    return paths;
  }

  /** Up to `most` folders for a workspace pattern. `**` goes two levels down. */
  async expand(folder: string, pattern: string, most: number): Promise<string[]> {
    let paths = [folder];
    for (const part of pattern.split('/', 10).filter(Boolean)) {
      if (!part.includes('*')) {
        paths = paths.map((path) => join(path, part));
        continue;
      }
      paths = await this.#subfolders(paths, part, most);
      if (part === '**') paths = [...paths, ...(await this.#subfolders(paths, part, most))];
    }
    return paths.slice(0, most);
  }

  async #subfolders(paths: string[], part: string, most: number): Promise<string[]> {
    const fits = matcher(part);
    const found = paths.map(async (path) =>
      (await this.#list(path)).folders
        .filter((name) => fits(name) && !NOT_SOURCE.test(name))
        .map((name) => join(path, name)),
    );
    return (await Promise.all(found)).flat().slice(0, most);
  }

  #list(folder: string): Promise<Listing> {
    const nothing = { names: [], folders: [], isPartial: false };
    let listing = this.#listings.get(folder);
    if (!listing) {
      if (this.#listings.size >= MOST_LISTINGS) return Promise.resolve(nothing);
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
