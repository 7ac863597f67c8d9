import { SessionRef } from '@askfirst/protocol';
import { jsonResult } from '../results';
import { ADDS, defineTool } from '../tool';

export const withdrawQuestions = defineTool({
  name: 'withdraw_questions',
  description: 'Takes back open questions that no longer matter. Answers already given are kept.',
  inputSchema: SessionRef,
  annotations: { ...ADDS, idempotentHint: true },
  async run({ sessionId }, call) {
    const outcome = await call.sessions.withdraw(sessionId, call.caller);
    return jsonResult(call, outcome, outcome);
  },
});
