// "Away" lets hooks take over in clients whose terminal is locked while a hook waits.
import { type Away, pagesOf } from '@askfirst/protocol';
import { withdrawnDialog } from '../asking/dialogs';
import { changeIfPresent } from '../records';
import type { Dependencies } from '../types';

/** The store tells its watchers when a value with this name changes. */
const AWAY = 'away';
const OUTLINED_AT_ONCE = 2000;

/** The names of the people's keys that have it on. A key without a name is "". */
async function readNames({ store }: Pick<Dependencies, 'store'>): Promise<string[]> {
  return ((await store.readValue(AWAY)) ?? []) as string[];
}

/** An agent whose key has a person's name follows that person. Any other follows anyone. */
function covers(deps: Dependencies, names: string[], keyName = ''): boolean {
  return deps.server?.peopleNames.includes(keyName) ? names.includes(keyName) : names.length > 0;
}

export async function isAwayForAgent(deps: Dependencies): Promise<boolean> {
  return covers(deps, await readNames(deps), deps.keyName);
}

export async function isAnyoneAway(deps: Pick<Dependencies, 'store'>): Promise<boolean> {
  return (await readNames(deps)).length > 0;
}

export async function readAway(deps: Dependencies): Promise<Away> {
  return { away: (await readNames(deps)).includes(deps.keyName ?? '') };
}

/** Switching it off gives locked terminals their own dialogs back. */
export async function setAway(deps: Dependencies, { away }: Away): Promise<Away> {
  const { store, keyName = '' } = deps;
  const names = await store.updateValue(AWAY, (stored = []) => [
    ...(stored as string[]).filter((name) => name !== keyName),
    ...(away ? [keyName] : []),
  ]);
  if (away) return { away };
  for await (const { sessions } of pagesOf((cursor) =>
    store.outlineWaiting({ limit: OUTLINED_AT_ONCE, cursor }),
  )) {
    const locking = sessions.filter(
      ({ dialog, askedBy }) => dialog?.locksTerminal && !covers(deps, names, askedBy),
    );
    await Promise.all(
      locking.map(({ sessionId }) => changeIfPresent(deps, sessionId, withdrawnDialog)),
    );
  }
  return { away };
}
