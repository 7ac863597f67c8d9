import type { Clue } from '../signs/match';

export interface Reading {
  clues: Clue[];
  /** A workspace's members, from the manifest's folder. `*` is a wildcard, and `!` excludes. */
  members?: string[];
  /** What a central list of versions offers. It counts only where there is nothing else to go by. */
  offered?: Clue[];
  /** This manifest chooses from such a list. */
  chooses?: boolean;
  /** A site that documents the project. */
  isDocumentation?: boolean;
  /** A package.json with tools for development, and no code of its own. */
  isOnlyTools?: boolean;
}

/** Where a manifest is. */
export interface Source {
  /** Its path from the project's folder, in lower case and with `/`. */
  name: string;
  /** A TOML file of the project's folder and of each above it. Undefined where there is none. */
  tomlUpward(path: string): Promise<unknown[]>;
}

export interface Manifest {
  /** Relative to a project's folder. */
  paths: string[];
  /** For files that are only sampled: how many are read. One that can't be is no warning. */
  samples?: number;
  read(text: string, source: Source): Reading | Promise<Reading>;
}

/** A reading that also says, if there are members, which kind of monorepo this is. */
export function withMembers(clues: Clue[], members: string[], kind: string): Reading {
  if (members.every((member) => member === '.' || member.startsWith('!'))) return { clues };
  return { clues: [...clues, { topic: 'monorepo', value: kind }], members };
}
