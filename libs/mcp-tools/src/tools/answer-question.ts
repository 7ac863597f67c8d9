import { AnswerRequest } from '@askfirst/protocol';
import { jsonResult, progressText } from '../results';
import { CHANGES_SESSION, defineTool } from '../tool';

export const answerQuestion = defineTool({
  name: 'answer_question',
  description:
    "Records your answer to a generated question, marked as an agent's. Refused once the questions have been put to the person.",
  inputSchema: AnswerRequest,
  annotations: CHANGES_SESSION,
  async run(input, call) {
    const { progress, ...result } = await call.agent.answer(input);
    return jsonResult(call, {
      ...result,
      progress: progressText(progress),
      message: result.complete
        ? 'All questions are answered. get_context has the brief.'
        : 'Answer recorded.',
    });
  },
});
