// What the page keeps in the browser. Each server has its own names, and all but a few settings
// belong to the person who is signed in.
import { signal } from '@preact/signals';
import { delMany, keys } from 'idb-keyval';

const ROOT_PREFIX = 'askfirst.';
/** A browser shares its storage between all the paths of a host, and each may be another server. */
const PREFIX = location.pathname === '/inbox' ? ROOT_PREFIX : `askfirst${location.pathname}#`;
/** These are the browser's, and stay when a person leaves. */
const SETTINGS = ['notify', 'sound', 'sized', 'triedRootKey', 'handover'];
/** Other programs on the host may keep things of their own in the same IndexedDB store. */
const IMAGE_ID = /^\d+-\d+-\d+$/;

/** The browser refused to keep something: it is full, or the person has turned storage off. */
export const isStorageFailing = signal(false);

/** Changes each time that a person leaves. */
const handoverAtLoad = readStored('handover');

function read<Value>(fullName: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(fullName) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

function write(fullName: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(fullName);
    else localStorage.setItem(fullName, JSON.stringify(value));
    isStorageFailing.value = false;
  } catch {
    isStorageFailing.value = true;
  }
}

function namesAfter(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(start) ? key.slice(start.length) : [],
    );
  } catch {
    return [];
  }
}

/** The person for whom this tab was loaded has left. It may neither write nor hear any more. */
function isHandedOver(): boolean {
  const handover = readStored('handover');
  return handover !== undefined && handover !== handoverAtLoad;
}

export function readStored<Value>(name: string): Value | undefined {
  return read(PREFIX + name);
}

/** Undefined removes it. */
export function writeStored(name: string, value: unknown): void {
  if (!isHandedOver()) write(PREFIX + name, value);
}

/** What follows `group` in each stored name that starts with it. */
export function storedNames(group: string): string[] {
  return namesAfter(PREFIX + group);
}

/** Tells of what another tab writes, with the rest of its name after `group`. */
export function onStoredElsewhere(group: string, listener: (rest: string) => void): void {
  const start = PREFIX + group;
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(start) && !isHandedOver()) listener(key.slice(start.length));
  });
}

export function personalNames(): string[] {
  return storedNames('').filter((name) => !SETTINGS.includes(name));
}

/** Removes each image that no server's drafts mention. */
export async function removeUnusedImages(): Promise<void> {
  try {
    const imageIds = (await keys()).map(String).filter((id) => IMAGE_ID.test(id));
    const stored = JSON.stringify(namesAfter('askfirst').map((rest) => read(`askfirst${rest}`)));
    await delMany(imageIds.filter((id) => !stored.includes(`"${id}"`)));
  } catch {
    // Without IndexedDB there are none.
  }
}

/**
 * Replaces all that is stored for one person with `next`, and loads every tab anew. Only that is
 * sure to empty a tab's memory.
 */
export async function handOver(next: Record<string, unknown> = {}): Promise<void> {
  for (const name of personalNames()) write(PREFIX + name, undefined);
  for (const [name, value] of Object.entries({ handover: Math.random(), ...next })) {
    write(PREFIX + name, value);
  }
  await removeUnusedImages();
  location.reload();
}

export function reloadOnHandover(): void {
  // A tab that comes back by the Back button has missed the events meanwhile.
  for (const event of ['storage', 'pageshow']) {
    addEventListener(event, () => isHandedOver() && location.reload());
  }
}

/**
 * Version 0.1 stored under the root's names at every path, and never stored a `person`.
 * So what is there without one may be this server's.
 */
export function unclaimedRootKey(): string | undefined {
  const isClaimed = PREFIX === ROOT_PREFIX || read(`${ROOT_PREFIX}person`);
  return isClaimed ? undefined : read(`${ROOT_PREFIX}key`);
}

/** Takes it all out, by name. */
export function takeFromRoot(): Record<string, unknown> {
  const entries = namesAfter(ROOT_PREFIX).map((name) => [name, read(ROOT_PREFIX + name)] as const);
  for (const [name] of entries) write(ROOT_PREFIX + name, undefined);
  return Object.fromEntries(entries);
}
