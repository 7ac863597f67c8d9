import type { Away } from '@askfirst/protocol';
import { signal } from '@preact/signals';
import { flash } from './notices';
import { call, explain } from './server';

/** As the server has it. Undefined until it has said so. */
export const isAway = signal<boolean | undefined>(undefined);

/** A reply to a read that began before a switch may be out of date. */
let switches = 0;

export async function readAway(): Promise<void> {
  const before = switches;
  const { away } = await call<Away>('away');
  if (switches === before) isAway.value = away;
}

export async function setAway(away: boolean): Promise<void> {
  try {
    isAway.value = (await call<Away>('away', { body: { away } })).away;
    switches++;
  } catch (error) {
    flash(`Away was not switched ${away ? 'on' : 'off'}. ${explain(error)}`);
  }
}
