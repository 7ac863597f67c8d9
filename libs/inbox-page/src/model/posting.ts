// What a press of Send, Skip or Decline posts.
import { type InboxSession, isBlank, type Question } from '@askfirst/protocol';
import {
  answerIn,
  type Draft,
  openQuestions,
  type Pass,
  type Post,
  readyQuestions,
  toAnswer,
} from './draft';
import { howItClosed } from './endings';
import {
  addedQuestions,
  draftIn,
  isOpen,
  isReady,
  type Model,
  type Problem,
  shownSession,
  withCard,
  withDraft,
  withEntry,
  withProblem,
} from './model';
import { showAdded } from './showing';

/** `send` is what the card's main button says: the drafted answers, or the drafted decline. */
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
  const ready = readyQuestions(session, draft);
  const isPartial = ready.length > 0 && ready.length < session.open.length;
  if (isPartial && intent === 'send') {
    const text = `You have answered ${ready.length} of these questions. Send that too?`;
    return { text, offer: 'answersFirst' };
  }
  const answers = isPartial && intent === 'answersFirst' ? answersTo(session, ready, draft) : [];
  return { answers, decline: { reason: isBlank(draft.reason ?? '') ? undefined : draft.reason } };
}

function answering(session: InboxSession, draft: Draft, intent: Intent): Post | Problem {
  const open = openQuestions(session);
  if (intent === 'skip' || intent === 'delegate') {
    return { answers: answersTo(session, open, draft, intent) };
  }
  const ready = intent === 'blank' ? open : readyQuestions(session, draft);
  if (ready.length > 0) return { answers: answersTo(session, ready, draft) };
  if (open.every(({ kind }) => kind === 'confirm')) return { text: 'Choose Yes or No first.' };
  const offer = session.acceptsBlank ? 'blank' : undefined;
  return { text: 'Choose or type an answer first.', offer };
}

export function post(before: Model, intent: Intent): Model {
  const session = shownSession(before);
  if (!session || !before.card || !isReady(before)) return before;
  const { sessionId } = session;
  if (before.sending.has(sessionId)) return before;
  if (!isOpen(session)) {
    if (before.view === 'history' || before.problems.has(sessionId)) return before;
    const text = `Not sent: ${howItClosed(session, before.card.questionId)}`;
    return withProblem(before, sessionId, { text });
  }

  const model = withCard(before, { isTouched: true, digits: undefined });
  const draft = draftIn(model, sessionId);
  if (draft.isDeclining && addedQuestions(model).length > 0) {
    const text = 'Not sent: this would also decline what the agent has added. Read that first.';
    return withProblem(showAdded(model), sessionId, { text });
  }
  const result = (draft.isDeclining ? declining : answering)(session, draft, intent);
  if ('text' in result) return withProblem(model, sessionId, result);
  const noted = withDraft(withProblem(model, sessionId), sessionId, { unconfirmed: result });
  return { ...noted, sending: withEntry(model.sending, sessionId, result) };
}
