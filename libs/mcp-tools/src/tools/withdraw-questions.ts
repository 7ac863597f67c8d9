import { WithdrawRequest } from '@askfirst/protocol';
import { loosenFields } from '@askfirst/sessions';
import { jsonResult } from '../results';
import { CHANGES_SESSION, defineTool } from '../tool';

export const withdrawQuestions = defineTool({
  name: 'withdraw_questions',
  description: 'Takes back open questions that no longer matter. Answers already given are kept.',
  inputSchema: WithdrawRequest,
  annotations: CHANGES_SESSION,
  loosen: (input) => loosenFields(input, { questionIds: '["q2"]' }),
  async run(request, call) {
    const outcome = await call.sessions.withdraw(request, call.caller);
    return jsonResult(call, outcome, outcome);
  },
});
