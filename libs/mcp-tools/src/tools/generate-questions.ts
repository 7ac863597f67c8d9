import { GenerateRequest } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import { jsonResult } from '../results';
import { ADDS, defineTool } from '../tool';

const { taskDescription, sessionId, followUp, maxQuestions } = GenerateRequest.properties;

export const generateQuestions = defineTool({
  name: 'generate_questions',
  description:
    'Turns a vague task into the few questions that matter, leaving out what the task, the repository or an earlier decision says. Then call wait_for_answers to put them to the person.',
  inputSchema: Type.Object({ taskDescription, sessionId, followUp, maxQuestions }),
  annotations: ADDS,
  async run({ taskDescription, sessionId, followUp, maxQuestions }, call) {
    const result = await call.sessions.generate(
      { taskDescription, sessionId, followUp, maxQuestions },
      call.caller,
      { signal: call.context.mcpReq.signal },
    );
    const count = result.questions.length;
    return jsonResult(call, {
      ...result,
      message:
        `The session has ${count} question${count === 1 ? '' : 's'}. Call wait_for_answers with this sessionId ` +
        'to put the open ones to the person, or answer_question for one that you can answer yourself.',
    });
  },
});
