import { refuseAgents } from '@askfirst/agents';
import { type InboxSession, isBlank } from '@askfirst/protocol';
import { withAccess } from '../environment';
import { WrongCall } from '../exit';
import { type JsonFlag, printResult } from '../output';

function describeArrival({ waiting, agentTag }: InboxSession): string {
  if (waiting) return 'An agent is waiting, and gets it now.';
  // Only an agent with a conversation is sent news with its other calls.
  return agentTag
    ? 'No agent is waiting on this session, so it gets this with its next call.'
    : 'No agent is waiting on this session. One gets this when it next waits on it.';
}

export function tellAgent(start: string, text: string, flags: JsonFlag): Promise<void> {
  refuseAgents('tell');
  if (isBlank(text)) throw new WrongCall('the message is empty');
  return withAccess(async ({ person }) => {
    const sessionId = await person.findSessionId(start);
    // Read first, as the message ends a waiting call.
    const before = await person.read(sessionId);
    const session = await person.tell({ sessionId, text });
    printResult(
      flags,
      { ...session, wasWaiting: before.waiting !== undefined },
      `Sent to ${sessionId}\n${describeArrival(before)}`,
    );
  });
}
