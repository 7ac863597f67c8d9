// What a call returns, and its advice on what to do next.
import {
  type Answer,
  type Caller,
  type Delivered,
  howToWait,
  openQuestionIds,
  type Outcome,
  pendingFor,
  type Session,
  statusOf,
} from '@askfirst/protocol';
import type { Dependencies } from '../types';
import { getsNewsWithResults } from './conversations';
import type { Handover } from './hand-over';
import { ABOUT_MESSAGES, aboutRepeat } from './news-fields';

function about(answers: Answer[], advice: (ids: string) => string): string[] {
  return answers.length > 0 ? [advice(answers.map(({ questionId }) => questionId).join(', '))] : [];
}

function isPersonsWord({ answer, source }: Answer): boolean {
  return answer !== null && (source === 'person' || source === 'remembered');
}

function howCorrectionComes(sessionId: string, caller: Caller): string {
  return getsNewsWithResults(caller)
    ? `A correction from the person comes in \`updates\`${caller.waitsBy === 'tool' ? ', or from wait_for_answers' : ''}.`
    : `The person may still correct it, which you learn only by waiting. ${howToWait(sessionId, caller)}`;
}

function adviceOnStatus(deps: Dependencies, session: Session, caller: Caller): string[] {
  const { sessionId, answers } = session;
  const unanswered = openQuestionIds(session).filter(
    (id) => !answers.some(({ questionId }) => questionId === id),
  );
  switch (statusOf(session)) {
    case 'answered':
      if (session.questions.length === 0) return ['There is nothing to ask: start on the task.'];
      return answers.some(isPersonsWord) ? ['Go on with these answers.'] : [];
    case 'declined':
      return [
        'The person declined to answer. That is not consent: do not go on as if they agreed.',
      ];
    case 'withdrawn':
      return ['The open questions were withdrawn; nobody will answer them.'];
    case 'pending':
      return unanswered.length === 0
        ? [howCorrectionComes(sessionId, caller), deps.howToAnswer()]
        : [
            `No answer yet to ${unanswered.join(', ')}. Silence is not consent, and a late answer is kept.`,
            howToWait(sessionId, caller),
            deps.howToAnswer(),
          ];
  }
}

function adviceOnMessages({ session, messages }: Handover, { waitsBy }: Caller): string[] {
  if (messages.length === 0) return [];
  const field = waitsBy === 'command' ? '--reply' : '`reply`';
  return [
    ABOUT_MESSAGES,
    ...(waitsBy === 'repeat' || session.messages?.at(-1)?.isReply
      ? []
      : [`To write back, wait again with ${field}.`]),
    ...(messages.some(({ repeat }) => repeat) ? [aboutRepeat('One marked `repeat`')] : []),
  ];
}

function adviceOnAnswers({ session, answers: handed, delivery: { omitted } }: Handover): string[] {
  const { answers, withdrawn, closed } = session;
  return [
    ...(omitted
      ? [`The answers to ${omitted.join(', ')} are not here: read them before you act.`]
      : []),
    ...about(
      handed.filter(({ repeat }) => repeat),
      (ids) => aboutRepeat(`The answer to ${ids}`),
    ),
    ...about(
      answers.filter(({ questionId }) =>
        session.replaced?.some((one) => one.questionId === questionId),
      ),
      (ids) => `The person changed their answer to ${ids}: only this one holds.`,
    ),
    ...about(
      answers.filter(({ answer, delegated }) => answer === null && !delegated),
      (ids) => `The person skipped ${ids}. That is not consent: do not act as if they agreed.`,
    ),
    ...about(
      answers.filter(({ delegated }) => delegated),
      (ids) => `The person leaves ${ids} to you: decide, and say what you chose.`,
    ),
    ...about(
      answers.filter(({ source }) => source === 'assumed'),
      (ids) =>
        closed?.status === 'declined'
          ? `Stop working from the assumption for ${ids}, and say what you built on it.`
          : `You may go on with the assumption for ${ids}; say so, as the person has not agreed.`,
    ),
    ...about(
      answers.filter(({ source }) => source === 'agent'),
      (ids) =>
        `No person saw ${ids}: an agent answered. Say so, or put what is the person's to decide in ask_questions.`,
    ),
    ...(withdrawn ? [`${withdrawn.join(', ')}: withdrawn, so nobody will answer.`] : []),
  ];
}

export function outcomeOf(
  deps: Dependencies,
  handover: Handover,
  caller: Caller,
): Delivered<Outcome> {
  const { session, answers, messages, delivery } = handover;
  const next = [
    ...adviceOnMessages(handover, caller),
    ...adviceOnAnswers(handover),
    ...adviceOnStatus(deps, session, caller),
  ];
  return {
    sessionId: session.sessionId,
    status: statusOf(session),
    answers,
    open: openQuestionIds(session),
    ...(messages.length > 0 && { messages }),
    reason: session.closed?.reason,
    declinedBy: session.closed?.by,
    next: next.join(' '),
    warnings: session.warnings,
    ...delivery,
  };
}

export function afterPause(outcome: Outcome): Outcome {
  if (outcome.status !== 'pending') return outcome;
  const advice = 'The person has paused the countdown and wants more time, so wait again.';
  return { ...outcome, next: `${advice} ${outcome.next}` };
}

/** For a reader that can't mark it as spent. An approval would then count twice, so it is left out. */
export function unspentOutcomeOf(deps: Dependencies, handover: Handover, caller: Caller): Outcome {
  const { isReport, questions } = handover.session;
  const outcome = outcomeOf(deps, handover, caller);
  const approvals = outcome.answers.filter(
    ({ questionId }) =>
      isReport || questions.some(({ id, kind }) => id === questionId && kind === 'confirm'),
  );
  const [next = outcome.next] = about(
    approvals,
    (ids) =>
      `This command cannot write to the store, so it does not say what the person replied to ${ids}. Call wait_for_answers with this sessionId before you act.`,
  );
  return { ...outcome, answers: outcome.answers.filter((one) => !approvals.includes(one)), next };
}

export function outcomeInOutage(sessionId: string, open: string[], caller: Caller): Outcome {
  return pendingFor('The store is unavailable', sessionId, open, caller);
}
