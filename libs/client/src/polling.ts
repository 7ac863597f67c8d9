import type { WaitOptions } from '@askfirst/protocol';
import { type Connection, isUnreachable, type Request } from './connection';
import { Deadline, pause } from './timing';

/** Proxies end a silent request after a minute. */
const POLL_SECONDS = 45;
const POLL_REPLY_MS = 55_000;

/** Asks again, through outages too, until the reply `isEnough` or `seconds` have passed. */
export async function poll<Result>(
  connection: Connection,
  { seconds, signal, release }: Pick<WaitOptions, 'signal' | 'release'> & { seconds: number },
  requestFor: (seconds: number) => Request,
  isEnough: (result: Result) => boolean,
): Promise<Result> {
  const until = Date.now() + seconds * 1000;
  for (let failures = 0; ;) {
    const isLast = release?.aborted === true || Date.now() >= until;
    const deadline = new Deadline(signal, isLast ? undefined : release);
    try {
      const result = await connection.json<Result>({
        ...requestFor(isLast ? 0 : Math.min((until - Date.now()) / 1000, POLL_SECONDS)),
        signal: deadline.signal,
        replyMs: isLast ? undefined : POLL_REPLY_MS,
      });
      if (isEnough(result) || isLast) return result;
      failures = 0;
    } catch (error) {
      signal?.throwIfAborted();
      if (release?.aborted && !isLast) continue;
      if (isLast || !isUnreachable(error)) throw error;
      connection.reportOutage(error);
      await pause(failures++, until, signal, release);
    } finally {
      deadline.end();
    }
  }
}
