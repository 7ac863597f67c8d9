import { callerIn, withAccess } from '../environment';
import { EXIT } from '../exit';
import { toJson } from '../output';
import { announce } from './wait-for-person';

/** It needs no look-up, so a wait on it can begin while the store is out of reach. */
const WHOLE_ID = /^session_[0-9a-f]{32}$/;

export async function wait(
  start: string,
  { timeout, reply }: { timeout?: number; reply?: string },
): Promise<void> {
  const until = timeout ? Date.now() + timeout * 1000 : undefined;
  const outcome = await withAccess(async ({ agent }, settings) => {
    const sessionId = WHOLE_ID.test(start) ? start : await agent.findSessionId(start);
    return agent.wait({ sessionId, reply }, callerIn({}), {
      until,
      onWaiting: (id) => announce(id, settings),
    });
  });
  process.stdout.write(toJson(outcome));
  if (outcome.status === 'pending') process.exitCode = EXIT.notInTime;
}
