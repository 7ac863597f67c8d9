import { signal } from '@preact/signals';

const PREFIX = 'askfirst.';

/** The browser refused to keep something: it is full, or the person has turned storage off. */
export const isStorageFailing = signal(false);

export function readStored<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes it. */
export function writeStored(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    isStorageFailing.value = false;
  } catch {
    isStorageFailing.value = true;
  }
}

/** What follows `group` in each stored name that starts with it. */
export function storedNames(group: string): string[] {
  try {
    const start = PREFIX + group;
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(start) ? key.slice(start.length) : [],
    );
  } catch {
    return [];
  }
}

/** Tells of what another tab writes, with the rest of its name after `group`. */
export function onStoredElsewhere(group: string, listener: (rest: string) => void): void {
  const start = PREFIX + group;
  addEventListener(
    'storage',
    ({ key }) => key?.startsWith(start) && listener(key.slice(start.length)),
  );
}
