export const EXIT = {
  failure: 1,
  wrongCall: 2,
  refused: 3,
  notInTime: 4,
  interrupted: 130,
} as const;

/** The command line is at fault. */
export class WrongCall extends Error {}

/** Aborts on Ctrl+C or SIGTERM, which then no longer end the process at once. */
export function untilInterrupted(): AbortSignal {
  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupted.abort());
  return interrupted.signal;
}
