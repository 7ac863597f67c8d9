import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy. The limit only turns a hang into a failure. */
export async function until<Value>(
  probe: () => Value | Promise<Value>,
  what = 'the condition',
): Promise<NonNullable<Value>> {
  const deadline = Date.now() + 50_000;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(25);
  }
}
