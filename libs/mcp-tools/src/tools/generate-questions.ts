import { GenerateRequest, type GenerateResult } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import { readMethod } from '../method';
import { jsonResult } from '../results';
import { defineTool, READ_ONLY } from '../tool';

const { taskDescription, sessionId, followUp, maxQuestions } = GenerateRequest.properties;

const OR_THE_DRAFT =
  '`questions` is only a fallback draft: wait_for_answers puts it to the person as it is.';

function firstMessage({ questions }: GenerateResult): string {
  const ownFirst =
    'Write your own questions first, by `method`, and send them to ask_questions with this sessionId. `known` and `decisions` are settled; any `openPoints` are not.';
  return questions.length > 0
    ? `${ownFirst} ${OR_THE_DRAFT}`
    : `The task looks clear. If the code shows no gap either, start on it. Otherwise: ${ownFirst}`;
}

function laterMessage({ questions, newQuestionIds }: GenerateResult): string {
  const toPerson = 'Call wait_for_answers with this sessionId to put the open ones to the person.';
  if (!newQuestionIds)
    return `The session has ${questions.length} question${questions.length === 1 ? '' : 's'}. ${toPerson}`;
  return newQuestionIds.length > 0
    ? `New questions: ${newQuestionIds.join(', ')}. ${toPerson}`
    : 'Nothing is new: the answers raise no further question. get_context has the brief.';
}

export const generateQuestions = defineTool({
  name: 'generate_questions',
  description:
    'Call it before you start a task that leaves choices open, in plan mode too. Returns a method for finding the questions that matter, what the repository and earlier decisions settle, and a fallback draft. Follow its `message`.',
  inputSchema: Type.Object({ taskDescription, sessionId, followUp, maxQuestions }),
  usesDecisions: true,
  annotations: READ_ONLY,
  async run({ taskDescription, sessionId, followUp, maxQuestions }, call) {
    const result = await call.agent.generate(
      { taskDescription, sessionId, followUp, maxQuestions },
      call.caller,
      { signal: call.context.mcpReq.signal },
    );
    if (result.sessionId === sessionId) {
      return jsonResult(call, { message: laterMessage(result), ...result }, result);
    }
    // The advice comes first, so that the agent has read it before it meets the draft.
    return jsonResult(
      call,
      {
        message: firstMessage(result),
        method: await readMethod(),
        decisions: await call.agent.standingDecisions(call.caller),
        ...result,
      },
      result,
    );
  },
});
