import type { Clue } from '../signs/match';

export interface Reading {
  clues: Clue[];
  /** The folders of a workspace's members, relative to the manifest's. They may hold wildcards. */
  members?: string[];
}

export interface Manifest {
  /** Relative to a project's folder. Only the last part may hold a `*`. */
  paths: string[];
  read(text: string): Reading | Promise<Reading>;
}

/** A reading that also says, if there are members, which kind of monorepo this is. */
export function withMembers(clues: Clue[], members: string[], kind: string): Reading {
  if (members.every((member) => member === '.')) return { clues };
  return { clues: [...clues, { topic: 'monorepo', value: kind }], members };
}
