// What becomes of a draft once it is posted. Only what the server is known to have leaves it.
import { type Comment, type InboxSession, isBlank } from '@askfirst/protocol';
import { rebased } from './changing';
import {
  answerIn,
  type Draft,
  hasWords,
  holdsInput,
  isChanging,
  isSame,
  commentsIn,
  commentsOf,
  openQuestions,
  type Post,
} from './draft';
import { howItClosed } from './endings';
import {
  draftIn,
  isOpen,
  type Model,
  NOTICE_MS,
  shownAnswerable,
  shownSession,
  withCard,
  withDraft,
  withEntry,
  withFocusMoved,
  withProblem,
} from './model';
import { startsInField } from './showing';

export interface Failure {
  /** A sentence. */
  cause: string;
  /** `refused` by the server; `lost` on the way there or back; `unknown` if it can't be asked. */
  fate: 'refused' | 'lost' | 'unknown';
}

function arrivedAnswers({ answers }: InboxSession, post: Post): Post['answers'] {
  return post.answers.filter(({ answer: sent, from }) =>
    answers.some(
      ({ questionId, source, answer, note, comments, delegated, images = [], answeredAt }) =>
        source === 'person' &&
        answeredAt !== from.replaces &&
        isSame(
          [
            questionId,
            answer,
            note,
            comments?.map(({ quote, text }) => [quote, text]),
            !delegated,
            images.length,
          ],
          [
            sent.questionId,
            sent.answer,
            sent.note,
            sent.comments?.map(({ quote, text }) => [quote, text]),
            !sent.delegated,
            from.imageIds.length,
          ],
        ),
    ),
  );
}

function hasArrived(session: InboxSession, post: Post): boolean {
  const { status, reason, messages } = session;
  if (post.message) return messages.some(({ id }) => id === post.message?.id);
  const hasDecline = !post.decline || (status === 'declined' && reason === post.decline.reason);
  return hasDecline && arrivedAnswers(session, post).length === post.answers.length;
}

/** An answer or a reason that was edited after the press stays. */
function without(draft: Draft, { answers, decline }: Post): Draft {
  const isSent = (id: string): boolean =>
    answers.some(
      ({ answer, from }) => answer.questionId === id && isSame(from, answerIn(draft, id)),
    );
  const kept = Object.entries(draft.answers).filter(
    ([id, answer]) => !isSent(id) && (!decline || hasWords(answer) || isChanging(draft, id)),
  );
  const reason = decline && decline.reason === draft.reason ? undefined : draft.reason;
  const isDeclining = draft.isDeclining && !(decline && isBlank(reason ?? ''));
  return { ...draft, answers: Object.fromEntries(kept), reason, isDeclining };
}

/** What the person might take to have gone with the post, though it did not. */
function leftOut(session: InboxSession, draft: Draft, post: Post): string | undefined {
  const isEdited = post.answers.some(({ answer }) => answer.questionId in draft.answers);
  if (isEdited) return 'What you changed after that was not, and is kept on its card.';
  if (!isOpen(session) && holdsInput(draft)) {
    return 'The rest of your draft was not sent, and is kept on its card.';
  }
  const noted = openQuestions(session).find(({ id, kind }) => {
    const answer = answerIn(draft, id);
    return kind === 'confirm' && hasWords(answer) && answer.chosen.length === 0;
  });
  if (noted) {
    const number = session.questions.indexOf(noted) + 1;
    return commentsOf(answerIn(draft, noted.id)).length > 0
      ? `Your comments on question ${number} were not sent: they need a Yes or No.`
      : `Your note on question ${number} was not sent: it needs a Yes or No.`;
  }
  const isTicked = post.answers.some(({ answer, from }) => from.remember && !answer.remember);
  return isTicked ? 'Nothing was remembered, as there is no answer to keep.' : undefined;
}

/** Moves the keyboard on to an open question, or lets the card give way. */
function afterOwnSend(model: Model): Model {
  const session = shownSession(model);
  // Digits that were typed since the press may be the start of a sentence.
  if (!session || model.card?.digits) return model;
  const open = shownAnswerable(model);
  const next = open.find(({ id }) => id === model.card?.questionId) ?? open[0];
  if (!next)
    return withCard(model, { isTouched: draftIn(model, session.sessionId).isTelling === true });
  const steadied = withCard(model, { steadyAt: model.now + NOTICE_MS });
  const draft = draftIn(model, session.sessionId);
  const place = model.card?.questionId ?? '';
  if (next.id === place || hasWords(answerIn(draft, place))) return steadied;
  const isTyping = startsInField(next, draft);
  return withFocusMoved(withCard(steadied, { questionId: next.id, isTyping, digits: undefined }));
}

/** What was typed after the press stays, as the start of the next message or of the answer. */
function withoutMessage(draft: Draft, { text, questionId }: NonNullable<Post['message']>): Draft {
  const rest = (typed = ''): string => (typed.startsWith(text) ? typed.slice(text.length) : typed);
  if (questionId === undefined) return { ...draft, message: rest(draft.message) };
  const answer = answerIn(draft, questionId);
  const answers = { ...draft.answers, [questionId]: { ...answer, text: rest(answer.text) } };
  return { ...draft, answers };
}

function withoutComments(draft: Draft, sent: Comment[] = []): Draft {
  const isUnsent = ({ quote, text }: Comment): boolean =>
    !sent.some((one) => isSame(one, { quote, text }));
  const answers = Object.entries(draft.answers).map(([id, answer]) => [
    id,
    { ...answer, comments: answer.comments?.filter(isUnsent) },
  ]);
  return { ...draft, answers: Object.fromEntries(answers) };
}

/** The card stays, as a reply may come. With a question to answer, the keys go back to that. */
function afterMessage(before: Model, sessionId: string, sent: NonNullable<Post['message']>): Model {
  const rest = withoutComments(withoutMessage(draftIn(before, sessionId), sent), sent.comments);
  const draft = { ...rest, unconfirmed: undefined };
  const hasImages = sent.questionId && answerIn(draft, sent.questionId).imageIds.length > 0;
  const kept = [commentsIn(draft).length > 0 && 'comments', hasImages && 'images'].filter(Boolean);
  const text = `Sent without the ${kept.join(' and ')}, which go only with an answer and are kept for it.`;
  const model = {
    ...withDraft(
      withProblem(before, sessionId, kept.length > 0 ? { text } : undefined),
      sessionId,
      draft,
    ),
    remark: { text: 'Message sent', sentId: sessionId },
  };
  const isDone = draft.isTelling && sent.questionId === undefined && !draft.message;
  if (sessionId !== model.card?.sessionId) {
    return isDone ? withDraft(model, sessionId, { isTelling: false }) : model;
  }
  const steadied = withCard(model, { isTouched: true, steadyAt: model.now + NOTICE_MS });
  if (!isDone || shownAnswerable(model).length === 0) return steadied;
  // A second press of Send, or a further sentence, was not meant as an answer.
  const waiting = withCard(steadied, { readyAt: model.now + NOTICE_MS });
  return withFocusMoved(withDraft(waiting, sessionId, { isTelling: false }));
}

export function succeed(before: Model, session: InboxSession, post: Post): Model {
  const { sessionId } = session;
  if (post.message) return afterMessage(before, sessionId, post.message);
  const sentIds = post.answers.map(({ answer }) => answer.questionId);
  const unsent = rebased(without(draftIn(before, sessionId), post), session, sentIds);
  const draft = { ...unsent, unconfirmed: undefined };
  const isSkip = post.answers.every(({ answer }) => answer.answer === null && !answer.delegated);
  const done = post.decline ? 'Declined' : isSkip ? 'Skipped' : 'Sent';
  const rest = leftOut(session, draft, post);
  const problem = rest ? { text: `${done}. ${rest}`, isLasting: true } : undefined;
  const model = {
    ...withProblem(before, sessionId, problem),
    drafts: withEntry(before.drafts, sessionId, draft),
    remark: { text: done, sentId: sessionId },
  };
  return sessionId === model.card?.sessionId ? afterOwnSend(model) : model;
}

export function fail(model: Model, session: InboxSession, post: Post, failure: Failure): Model {
  const { sessionId, open, questions } = session;
  const { cause, fate } = failure;
  if (fate !== 'refused' && hasArrived(session, post)) return succeed(model, session, post);
  const arrived = arrivedAnswers(session, post);
  const missing = post.answers.filter((one) => !arrived.includes(one) && !one.answer.replace);
  const closedId =
    missing.map(({ answer }) => answer.questionId).find((id) => !open.includes(id)) ??
    (post.decline && !isOpen(session) ? questions.at(-1)?.id : undefined);
  const draft = without(draftIn(model, sessionId), { answers: arrived });
  const isSettled = fate === 'refused' || closedId !== undefined;
  const text = [
    fate === 'unknown' ? 'Not confirmed:' : 'Not sent:',
    closedId ? howItClosed(session, closedId) : cause,
    ...(holdsInput(draft) ? ['Your draft is kept.'] : []),
  ].join(' ');
  const kept = withDraft(model, sessionId, { ...draft, unconfirmed: isSettled ? undefined : post });
  return withProblem(kept, sessionId, { text, isLasting: true });
}

/** For a post whose reply never came: one that was cut off, or that a reload left behind. */
export function confirmArrival(model: Model, session: InboxSession): Model {
  const { unconfirmed } = draftIn(model, session.sessionId);
  if (!unconfirmed || !hasArrived(session, unconfirmed)) return model;
  return succeed(model, session, unconfirmed);
}
