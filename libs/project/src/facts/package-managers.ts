import type { Clue } from './signs/match';

/** Package managers of which a folder uses only one. */
const RIVALS = [
  ['pnpm', 'Yarn', 'npm', 'Bun'],
  ['uv', 'Poetry', 'PDM', 'Pipenv'],
];

const DECLARATION_WEIGHT = 10;

/**
 * Among rivals in one folder, keeps the one that the project names, or else the one with the most
 * files. `tied` are those between which nothing decides, and none of them is kept.
 */
export function chooseManagers<T extends Clue>(clues: T[]): { kept: T[]; tied: string[] } {
  const weight = (manager: string): number =>
    clues
      .filter(({ value }) => value === manager)
      .reduce((sum, { isDeclared }) => sum + (isDeclared ? DECLARATION_WEIGHT : 1), 0);
  const dropped: string[] = [];
  const tied: string[] = [];
  for (const rivals of RIVALS) {
    const most = Math.max(1, ...rivals.map(weight));
    const leaders = rivals.filter((manager) => weight(manager) === most);
    if (leaders.length > 1) tied.push(...leaders);
    dropped.push(...rivals.filter((it) => leaders.length > 1 || !leaders.includes(it)));
  }
  return { kept: clues.filter(({ value }) => !dropped.includes(value)), tied };
}

/** The rivals of the managers that these clues declare. Their lock files in members are left over. */
export function ruledOutBy(clues: Clue[]): string[] {
  return clues
    .filter(({ isDeclared }) => isDeclared)
    .flatMap(
      ({ value }) => RIVALS.find((it) => it.includes(value))?.filter((it) => it !== value) ?? [],
    );
}
