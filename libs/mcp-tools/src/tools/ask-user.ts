import {
  type Answer,
  answerText,
  commentsText,
  type Delivered,
  isBlank,
  Label,
  LIMITS,
  type Outcome,
  Text,
} from '@askfirst/protocol';
import { bytesInResult, singleQuestion } from '@askfirst/sessions';
import type { CallToolResult } from '@modelcontextprotocol/server';
import * as Type from 'typebox/type';
import { incomplete, omittedAnswers, takeNews, textBlock, withImages } from '../results';
import { defineTool, READ_ONLY, type ToolCall } from '../tool';

const name = 'ask_user';

function replyText({ answer, delegated, images }: Answer): string {
  if (delegated) return 'User did not reply: They leave it to you to decide.';
  if (answer === null) return 'User did not reply: Skipped.';
  if (images && isBlank(answerText(answer))) {
    return `User replied with ${images.length === 1 ? 'an image' : `${images.length} images`} and no text.`;
  }
  return answer === '' ? 'User replied with empty input.' : `User replied: ${answerText(answer)}`;
}

function toTexts(outcome: Delivered<Outcome>, hasMessage: boolean): string[] {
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
    const why = hasMessage
      ? 'They sent a message, and the question stays open.'
      : 'Timeout occurred.';
    return [`User did not reply: ${why}`, `sessionId: ${sessionId}\n${next}`];
  }
  if (status === 'withdrawn') return ['User did not reply: Withdrawn.'];
  if (!given) return [`User did not reply: Declined.${reason ? ` Reason: ${reason}` : ''}`];
  const needsAdvice = given.answer === null || given.repeat || outcome.messages;
  return [
    replyText(given) +
      (given.note ? `\n\nNote: ${given.note}` : '') +
      (given.comments ? `\n\n${commentsText(given.comments)}` : ''),
    ...(needsAdvice ? [next] : []),
  ];
}

/** The reply is plain text, so all that has fields follows it as one block of JSON. */
async function toResult(call: ToolCall, outcome: Delivered<Outcome>): Promise<CallToolResult> {
  const news = await takeNews(call, outcome, bytesInResult(outcome));
  const answeredBy = outcome.answers[0]?.answeredBy ?? outcome.declinedBy;
  const more = JSON.stringify({ ...incomplete(news.omitted), answeredBy, ...news.fields });
  const texts = [
    ...toTexts(outcome, news.fields.messages !== undefined),
    ...call.warnings,
    ...news.warnings,
    ...(more === '{}' ? [] : [more]),
  ];
  return { content: await withImages(call, texts.map(textBlock), [outcome, ...news.subjects]) };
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
        call.agent.ask({ ...request, tool: name, isReport: true }, caller, options),
      toResult: (outcome) => toResult(call, outcome),
    });
  },
});
