// What a press of Send, Skip, Decline or Ask back posts.
import {
  type InboxSession,
  isBlank,
  isHeldDialog,
  type Question,
  WORDS_STAY_BEHIND,
} from '@askfirst/protocol';
import { answerTo, rebased } from './changing';
import { closeComment } from './commenting';
import {
  answerableQuestions,
  answerIn,
  commentsIn,
  hasWords,
  openCommentIn,
  type Draft,
  isChanging,
  isSame,
  openQuestions,
  type Pass,
  type Post,
  readyQuestions,
  toAnswer,
} from './draft';
import { setTelling } from './editing';
import { GONE, HANDED_OUT, howItClosed } from './endings';
import {
  addedQuestions,
  draftIn,
  isReady,
  type Model,
  type Problem,
  shownAnswerable,
  shownSession,
  withCard,
  withDraft,
  withEntry,
  withProblem,
} from './model';
import { showAdded } from './showing';

/** `send` is what the card's main button says: the drafted answers, decline or message. */
export type Intent = 'send' | Pass | 'blank' | 'answersFirst' | 'declineAll';

function answersTo(
  session: InboxSession,
  questions: Question[],
  draft: Draft,
  pass?: Pass,
): Post['answers'] {
  return questions.map((question) => {
    const from = answerIn(draft, question.id);
    return { from, answer: toAnswer(session, question, pass ? { ...from, pass } : from) };
  });
}

function declining(session: InboxSession, draft: Draft, intent: Intent): Post | Problem {
  const ready = readyQuestions(session, draft).filter(({ id }) => !isChanging(draft, id));
  const isPartial = ready.length > 0 && ready.length < session.open.length;
  if (isPartial && intent === 'send') {
    const text = `You have answered ${ready.length} of these questions. Send that too?`;
    return { text, offer: 'answersFirst' };
  }
  const answers = isPartial && intent === 'answersFirst' ? answersTo(session, ready, draft) : [];
  return { answers, decline: { reason: isBlank(draft.reason ?? '') ? undefined : draft.reason } };
}

function answering(session: InboxSession, draft: Draft, intent: Intent): Post | Problem {
  if (intent === 'skip' && isHeldDialog(session) && Object.values(draft.answers).some(hasWords)) {
    return { text: WORDS_STAY_BEHIND };
  }
  if (intent === 'skip' || intent === 'delegate') {
    return { answers: answersTo(session, openQuestions(session), draft, intent) };
  }
  const answerable = answerableQuestions(session, draft);
  const ready = intent === 'blank' ? answerable : readyQuestions(session, draft);
  if (ready.length > 0) return { answers: answersTo(session, ready, draft) };
  if (answerable.every(({ kind }) => kind === 'confirm'))
    return { text: 'Choose Yes or No first.' };
  const offer = session.acceptsBlank ? 'blank' : undefined;
  return { text: 'Choose or type an answer first.', offer };
}

/** The same words again keep their id, so that the server takes them once. */
function telling(model: Model, session: InboxSession, text: string, questionId?: string): Post {
  const draft = draftIn(model, session.sessionId);
  const earlier = draft.unconfirmed?.message;
  // A message ends a dialog's card, so no answer could take the comments later.
  const comments = isHeldDialog(session) ? commentsIn(draft) : [];
  const isAgain = earlier?.text === text && isSame(earlier.comments ?? [], comments);
  const newId = [model.tabId, session.messages.length, model.now].join('-');
  return { answers: [], message: { id: isAgain ? earlier.id : newId, text, questionId, comments } };
}

/** Stops a change that is too late, or that would replace an answer which the person has not seen. */
function stoppedChange(model: Model, session: InboxSession, { answers }: Post): Model | undefined {
  const { sessionId, changeable } = session;
  const changes = answers.filter(({ answer }) => answer.replace);
  if (changes.some(({ answer }) => !changeable.includes(answer.questionId))) {
    const cause = model.goneIds.has(sessionId) ? GONE : HANDED_OUT;
    return withProblem(model, sessionId, { text: `Not sent: ${cause}` });
  }
  const overtakenId = changes.find(
    ({ answer, from }) => from.replaces !== answerTo(session, answer.questionId)?.answeredAt,
  )?.answer.questionId;
  if (!overtakenId) return undefined;
  const text = `Not sent: ${howItClosed(session, overtakenId)} Send again to replace that.`;
  const draft = rebased(draftIn(model, sessionId), session, [overtakenId]);
  return withProblem(withDraft(model, sessionId, draft), sessionId, { text });
}

function start(before: Model, session: InboxSession, result: Post | Problem): Model {
  const { sessionId } = session;
  const model = withCard(before, { isTouched: true, digits: undefined });
  if ('text' in result) return withProblem(model, sessionId, result);
  const stopped = stoppedChange(model, session, result);
  if (stopped) return stopped;
  const noted = withDraft(withProblem(model, sessionId), sessionId, { unconfirmed: result });
  return { ...noted, sending: withEntry(model.sending, sessionId, result) };
}

function sessionToPostTo(model: Model): InboxSession | undefined {
  const session = shownSession(model);
  return session && isReady(model) && !model.sending.has(session.sessionId) ? session : undefined;
}

export function post(model: Model, intent: Intent): Model {
  const session = sessionToPostTo(model);
  if (!session || !model.card) return model;
  const { sessionId } = session;
  const draft = draftIn(model, sessionId);
  const { isTelling, isDeclining, message = '' } = draft;
  if (openCommentIn(draft)) return intent === 'send' ? closeComment(model, sessionId) : model;
  if (isTelling) {
    if (intent !== 'send') return model;
    const blank = { text: 'Type a message first.' };
    return start(model, session, isBlank(message) ? blank : telling(model, session, message));
  }
  const isForOpen = isDeclining || intent === 'skip' || intent === 'delegate';
  if ((isForOpen ? openQuestions(session) : shownAnswerable(model)).length === 0) {
    if (model.view === 'history' || model.problems.has(sessionId)) return model;
    const text = `Not sent: ${howItClosed(session, model.card.questionId)}`;
    return withProblem(model, sessionId, { text });
  }
  if (isDeclining && addedQuestions(model).length > 0) {
    const text = 'Not sent: this would also decline what the agent has added. Read that first.';
    return start(showAdded(model), session, { text });
  }
  return start(model, session, (isDeclining ? declining : answering)(session, draft, intent));
}

/** Sends the text of a question's field as a message. With none, it opens the message's own field. */
export function askBack(model: Model, questionId: string): Model {
  const session = sessionToPostTo(model);
  if (!session) return model;
  const draft = draftIn(model, session.sessionId);
  const { text } = answerIn(draft, questionId);
  if (isBlank(text) || isChanging(draft, questionId)) {
    return setTelling(model, session.sessionId, true);
  }
  const closed = openCommentIn(draft) ? closeComment(model, session.sessionId) : model;
  return start(closed, session, telling(model, session, text, questionId));
}
