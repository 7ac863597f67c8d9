import { AskfirstError } from '@askfirst/protocol';
import { withRuntime } from '../environment';
import { toJson } from '../output';
import { announce } from './wait-for-person';

export async function wait(sessionId: string): Promise<void> {
  const options = { onWaiting: announce };
  const outcome = await withRuntime(({ sessions }) =>
    sessions.wait(sessionId, {}, options).catch((error: unknown) => {
      // An agent's sandbox may let it read the store and not write to it.
      if (!(error instanceof AskfirstError) || error.code !== 'store_unavailable') throw error;
      return sessions.observe(sessionId, options);
    }),
  );
  process.stdout.write(toJson(outcome));
}
