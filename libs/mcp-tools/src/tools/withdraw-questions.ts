import { WithdrawRequest } from '@askfirst/protocol';
import { jsonResult } from '../results';
import { CHANGES_SESSION, defineTool } from '../tool';

export const withdrawQuestions = defineTool({
  name: 'withdraw_questions',
  description: 'Takes back open questions that no longer matter. Answers already given are kept.',
  inputSchema: WithdrawRequest,
  annotations: CHANGES_SESSION,
  async run(request, call) {
    const outcome = await call.agent.withdraw(request, call.caller);
    return jsonResult(call, outcome, outcome);
  },
});
