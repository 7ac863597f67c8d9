import { SessionRef } from '@askfirst/protocol';
import { jsonResult } from '../results';
import { defineTool, READ_ONLY } from '../tool';

export const waitForAnswers = defineTool({
  name: 'wait_for_answers',
  description:
    'Waits for the person and returns all answers of a session, late ones too. Puts generated questions to them. On "pending": call it again, run `askfirst wait SESSION` in the background, or stop.',
  inputSchema: SessionRef,
  annotations: READ_ONLY,
  run: ({ sessionId }, call) =>
    call.presentAndWait({
      start: (options) => call.sessions.wait(sessionId, call.caller, options),
      toResult: (outcome) => jsonResult(call, outcome, outcome),
    }),
});
