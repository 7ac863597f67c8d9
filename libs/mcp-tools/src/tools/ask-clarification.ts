import { answerText, type Delivered, LIMITS, type Outcome, Text } from '@askfirst/protocol';
import { singleQuestion } from '@askfirst/sessions';
import * as Type from 'typebox/type';
import { jsonResult } from '../results';
import { defineTool, READ_ONLY } from '../tool';

const name = 'ask_clarification';

function toFields(
  question: string,
  { answers: [given], open, ...outcome }: Delivered<Outcome>,
): object {
  const { questionId, answer = null, source = null, ...more } = given ?? {};
  const isBare = outcome.status === 'answered' && answer === null;
  const whyBare = outcome.omitted ? 'incomplete' : 'skipped';
  return {
    question,
    answer: answerText(answer ?? ''),
    source,
    ...more,
    ...outcome,
    status: isBare ? whyBare : outcome.status,
  };
}

export const askClarification = defineTool({
  name,
  description:
    'Asks the person one short question and waits. `answer` counts only if `status` is "answered"; on "pending", follow `next`.',
  inputSchema: Type.Object({
    prompt: Text({ description: 'The question' }),
    choices: Type.Optional(
      Type.Array(Text(), { maxItems: LIMITS.optionsPerQuestion, description: 'Suggested answers' }),
    ),
  }),
  usesDecisions: true,
  annotations: READ_ONLY,
  run({ prompt, choices }, call) {
    const request = { ...singleQuestion('prompt', prompt, choices), tool: name };
    return call.presentAndWait({
      soleField: 'answer',
      start: (options) => call.agent.ask(request, call.caller, options),
      toResult: (outcome) => jsonResult(call, toFields(prompt, outcome), outcome),
    });
  },
});
