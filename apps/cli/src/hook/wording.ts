// What a model reads when a person's reply reaches it through a hook.
import type { GivenAnswer } from '@askfirst/agents';
import { type Answer, answerText, commentsText, type Outcome } from '@askfirst/protocol';

function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function imagesText(sessionId: string, { images }: Answer): string | undefined {
  return (
    images &&
    `They attached ${images.length === 1 ? 'an image' : `${images.length} images`}. To see that, call askfirst's get_context with the sessionId ${sessionId}.`
  );
}

function partsOf({ answer, delegated }: Answer): string[] {
  if (delegated) return ['(The person leaves this to you. Decide, and say what you chose.)'];
  return answer === null ? ['(The person skipped this. That is not consent.)'] : [answer].flat();
}

export function toGivenAnswer(sessionId: string, given: Answer): GivenAnswer {
  const { source, decidedOn, note, comments } = given;
  const remembered =
    source === 'remembered' &&
    `This is the project's remembered decision${decidedOn ? ` of ${decidedOn}` : ''}.`;
  const remarks = paragraphs(
    note,
    comments && commentsText(comments),
    imagesText(sessionId, given),
    remembered,
  );
  return { parts: partsOf(given), remarks: remarks || undefined };
}

function answerBlocks({ sessionId, answers }: Outcome): string[] {
  return answers.map((answer) => {
    const { parts, remarks } = toGivenAnswer(sessionId, answer);
    return `Question: ${answer.question}\nAnswer: ${answerText(parts)}${remarks ? `\nNote: ${remarks}` : ''}`;
  });
}

function messageBlocks({ messages = [] }: Outcome): string[] {
  return messages.map(({ text }) => `The person wrote, which approves nothing: ${text}`);
}

export function answersAsText(outcome: Outcome): string {
  return paragraphs(
    'This is no failure: the person answered in askfirst, so do not ask again.',
    ...answerBlocks(outcome),
  );
}

export function interruptionText(outcome: Outcome): string {
  const { status, reason } = outcome;
  return paragraphs(
    status === 'declined' &&
      `The person declined in askfirst. That is not consent.${reason ? ` Their reason: ${reason}` : ''}`,
    ...answerBlocks(outcome),
    ...messageBlocks(outcome),
    status === 'withdrawn' &&
      'They have not decided. Reply to them, and then make this call again if it is still needed.',
  );
}

export function refusalText(kind: 'plan' | 'permission', outcome: Outcome): string {
  const [given] = outcome.answers;
  return paragraphs(
    kind === 'plan'
      ? 'The person did not approve this plan.'
      : 'The person did not allow this. Do not try another way to the same end.',
    given?.note && `Their note: ${given.note}`,
    given?.comments && commentsText(given.comments),
    given && imagesText(outcome.sessionId, given),
    ...messageBlocks(outcome),
  );
}
