import { answerText, isBlank, Label, LIMITS, type Outcome, Text } from '@askfirst/protocol';
import { type Fitted, singleQuestion } from '@askfirst/sessions';
import * as Type from 'typebox/type';
import { omittedAnswers, textBlock, withImages } from '../results';
import { defineTool, READ_ONLY } from '../tool';

const name = 'ask_user';

function toTexts(outcome: Fitted<Outcome>): string[] {
  const {
    sessionId,
    status,
    answers: [given],
    reason,
    next,
  } = outcome;
  const [omitted] = omittedAnswers(outcome);
  if (omitted) {
    return [
      `The user's reply is too large for one message. Before you act, call get_context with ${JSON.stringify(omitted)} to read it.`,
    ];
  }
  if (status === 'pending') {
    return ['User did not reply: Timeout occurred.', `sessionId: ${sessionId}\n${next}`];
  }
  if (status === 'withdrawn') return ['User did not reply: Withdrawn.'];
  if (!given) return [`User did not reply: Declined.${reason ? ` Reason: ${reason}` : ''}`];
  const note = given.note ? `\n\nNote: ${given.note}` : '';
  if (given.delegated) return [`User did not reply: They leave it to you to decide.${note}`, next];
  if (given.answer === null) return [`User did not reply: Skipped.${note}`, next];
  if (given.images && isBlank(answerText(given.answer))) {
    const images = given.images.length === 1 ? 'an image' : `${given.images.length} images`;
    return [`User replied with ${images} and no text.${note}`];
  }
  if (given.answer === '') return [`User replied with empty input.${note}`];
  return [`User replied: ${answerText(given.answer)}${note}`];
}

export const askUser = defineTool({
  name,
  description:
    'Shows the person a Markdown message in a pop-up, such as a work report to confirm, and waits for their reply. A time-out is not consent.',
  inputSchema: Type.Object({
    projectName: Label({ description: 'The project that asks' }),
    message: Text({ description: 'The question, in Markdown' }),
    predefinedOptions: Type.Optional(
      Type.Array(Text(), { maxItems: LIMITS.optionsPerQuestion, description: 'Suggested answers' }),
    ),
  }),
  annotations: READ_ONLY,
  run({ projectName, message, predefinedOptions }, call) {
    const request = singleQuestion('message', message, predefinedOptions);
    const caller = { ...call.caller, projectLabel: isBlank(projectName) ? undefined : projectName };
    return call.presentAndWait({
      prefers: 'popup',
      start: (options) =>
        call.sessions.ask({ ...request, tool: name, isMessage: true }, caller, options),
      toResult: async (outcome) => ({
        content: await withImages(call, [...toTexts(outcome), ...call.warnings].map(textBlock), [
          outcome,
        ]),
      }),
    });
  },
});
