import { WaitRequest } from '@askfirst/protocol';
import { jsonResult } from '../results';
import { defineTool, READ_ONLY } from '../tool';

export const waitForAnswers = defineTool({
  name: 'wait_for_answers',
  description:
    'Waits for the person and returns all answers of a session, late ones too. Puts generated questions to them. On "pending": follow `next`.',
  inputSchema: WaitRequest,
  annotations: READ_ONLY,
  run: (request, call) =>
    call.presentAndWait({
      start: (options) => call.agent.wait(request, call.caller, options),
      toResult: (outcome) => jsonResult(call, outcome, outcome),
    }),
});
