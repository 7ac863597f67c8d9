import { callerIn, withRuntime } from '../environment';
import { toJson } from '../output';
import { announce } from './wait-for-person';

export async function wait(sessionId: string): Promise<void> {
  const outcome = await withRuntime(({ agent }, settings) =>
    agent.wait({ sessionId }, callerIn({}), { onWaiting: (id) => announce(id, settings) }),
  );
  process.stdout.write(toJson(outcome));
}
