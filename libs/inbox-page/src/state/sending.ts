import type { InboxSession, PersonAnswersResult, Question } from '@askfirst/protocol';
import { batch } from '@preact/signals';
import { toAnswer } from './answers';
import { type AnswerDraft, answerDraftOf, discardAnswer, discardDraft, draftOf } from './drafts';
import { encodeImage, LostImage } from './images';
import { flash, lastSentId, warnings } from './notices';
import { call, explain } from './server';
import { isOpen, keep, readOne, sendingId } from './sessions';

type Result = InboxSession & Partial<Pick<PersonAnswersResult, 'warnings'>>;

/** Resolves to what went wrong, if anything did. The draft goes only once the server has it. */
async function change(
  sessionId: string,
  post: () => Promise<Result>,
  done: string,
  answered: Question[] = [],
): Promise<string | undefined> {
  if (sendingId.peek()) return undefined;
  sendingId.value = sessionId;
  try {
    const { warnings: remarks = [], ...session } = await post();
    batch(() => {
      sendingId.value = undefined;
      keep([session]);
      answered.forEach(({ id }) => discardAnswer(sessionId, id));
      if (!isOpen(session)) discardDraft(sessionId);
      lastSentId.value = sessionId;
      warnings.value = [...warnings.peek(), ...remarks];
      flash(done);
    });
    return undefined;
  } catch (error) {
    sendingId.value = undefined;
    const cause = error instanceof LostImage ? error.message : explain(error);
    return `Not sent: ${cause} Your draft is kept.`;
  } finally {
    // Its changes were held back meanwhile.
    readOne(sessionId).catch(() => undefined);
  }
}

export function sendAnswers(
  { sessionId }: InboxSession,
  questions: Question[],
  pass?: AnswerDraft['pass'],
): Promise<string | undefined> {
  const post = async (): Promise<Result> => {
    const answers = questions.map(async (question) => {
      const draft = { ...answerDraftOf(sessionId, question.id), ...(pass && { pass }) };
      const images = await Promise.all(draft.imageIds.map(encodeImage));
      return { ...toAnswer(question, draft), images };
    });
    return call('answers', { body: { sessionId, answers: await Promise.all(answers) } });
  };
  return change(sessionId, post, pass === 'skip' ? 'Skipped' : 'Sent', questions);
}

export function sendDecline({ sessionId }: InboxSession): Promise<string | undefined> {
  const body = { sessionId, reason: draftOf(sessionId).reason };
  return change(sessionId, () => call('decline', { body }), 'Declined');
}

export async function setPaused({ sessionId }: InboxSession, paused: boolean): Promise<void> {
  try {
    keep([await call<InboxSession>('pause', { body: { sessionId, paused } })]);
  } catch (error) {
    flash(explain(error));
  }
}
