import { AskRequest } from '@askfirst/protocol';
import { jsonResult } from '../results';
import { defineTool, READ_ONLY } from '../tool';

const name = 'ask_questions';

export const askQuestions = defineTool({
  name,
  description:
    'Asks the person up to 20 questions at once, each with up to 100 options. Use kind "confirm" for an approval. mode "wait" (default) waits; "later" returns at once; "assume" goes on with your recommendations, and a correction comes in `updates`. On "pending", follow `next`.',
  inputSchema: AskRequest,
  usesDecisions: true,
  annotations: READ_ONLY,
  async run({ sessionId, title, mode = 'wait', questions }, call) {
    const request = { sessionId, title, mode, questions, tool: name };
    if (mode === 'wait') {
      return call.presentAndWait({
        start: (options) => call.agent.ask(request, call.caller, options),
        toResult: (outcome) => jsonResult(call, outcome, outcome),
      });
    }
    const outcome = await call.showWithoutWaiting((options) =>
      call.agent.ask(request, call.caller, options),
    );
    return jsonResult(call, outcome, outcome);
  },
});
