import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';

/** Machines that share a database each have a page of their own. */
const KEY = `inbox-page ${hostname()}`;

/** The part of the store that the processes of one home agree through. */
export interface SharedValues {
  readValue(key: string): Promise<unknown>;
  updateValue<Value>(key: string, change: (value: unknown) => Value): Promise<Value>;
}

export interface Site {
  port: number;
  /** Secrets are derived from it, and it never leaves the store. */
  seed: string;
}

/** Processes of different versions share it, so add fields only. */
export interface PageRecord {
  /** Where the page is served, or last was. */
  site?: Site;
  /** Where it was served before it moved. A window may still be open there. */
  earlierSites?: Site[];
  /** A window was open when its server last knew. */
  wasWatched?: boolean;
  /** Until then, one process is opening a window and the others leave it to that one. */
  openingUntil?: number;
  tickets?: { ticket: string; expiresAt: number }[];
  /** The latest used or expired tickets, so that a refusal can say which it was. */
  endedTickets?: { ticket: string; wasUsed: boolean }[];
}

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export async function readRecord(store: SharedValues): Promise<PageRecord> {
  return (await store.readValue(KEY)) ?? {};
}

/** Sets the fields that `change` returns, atomically. False if it returned none. */
export async function changeRecord(
  store: SharedValues,
  change: (record: PageRecord) => PageRecord | false,
): Promise<boolean> {
  let fields: PageRecord | false = false;
  await store.updateValue(KEY, (value) => {
    const record: PageRecord = value ?? {};
    fields = change(record);
    return { ...record, ...fields };
  });
  return fields !== false;
}
