import {
  type Answer,
  openQuestionIds,
  type Outcome,
  type Session,
  statusOf,
} from '@askfirst/protocol';
import type { Handover } from './delivery';
import { type Fitted, withoutOmitted } from './room';

function about(answers: Answer[], advice: (ids: string) => string): string[] {
  return answers.length > 0 ? [advice(answers.map(({ questionId }) => questionId).join(', '))] : [];
}

function isPersonsWord({ answer, source }: Answer): boolean {
  return answer !== null && (source === 'person' || source === 'remembered');
}

function howToWait(sessionId: string): string {
  return `Call wait_for_answers with this sessionId, run \`askfirst wait ${sessionId}\` in the background, or stop.`;
}

function adviceOnStatus(session: Session, howToAnswer: string): string[] {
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
        ? [
            'A correction from the person comes in `updates`, or from wait_for_answers.',
            howToAnswer,
          ]
        : [
            `No answer yet to ${unanswered.join(', ')}. Silence is not consent, and a late answer is kept.`,
            howToWait(sessionId),
            howToAnswer,
          ];
  }
}

export function outcomeOf({ session, omitted }: Handover, howToAnswer: string): Fitted<Outcome> {
  const { answers } = session;
  const next = [
    ...(omitted.length > 0
      ? [`The answers to ${omitted.join(', ')} are not here: read them before you act.`]
      : []),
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
        `You may go on with the assumption for ${ids}; say so, as the person has not agreed.`,
    ),
    ...about(
      answers.filter(({ source }) => source === 'agent'),
      (ids) =>
        `No person saw ${ids}: an agent answered. Say so, or put what is the person's to decide in ask_questions.`,
    ),
    ...(session.withdrawn
      ? [`${session.withdrawn.join(', ')}: withdrawn, so nobody will answer.`]
      : []),
    ...adviceOnStatus(session, howToAnswer),
  ];
  const outcome = {
    sessionId: session.sessionId,
    status: statusOf(session),
    answers,
    open: openQuestionIds(session),
    reason: session.closed?.reason,
    declinedBy: session.closed?.by,
    next: next.join(' '),
    warnings: session.warnings,
  };
  return withoutOmitted(outcome, omitted);
}

export function afterPause(outcome: Outcome): Outcome {
  if (outcome.status !== 'pending') return outcome;
  const advice = 'The person has paused the countdown and wants more time, so wait again.';
  return { ...outcome, next: `${advice} ${outcome.next}` };
}

/** For a reader that can't mark it as spent. An approval would then count twice, so it is left out. */
export function unspentOutcomeOf(session: Session, howToAnswer: string): Outcome {
  const outcome = outcomeOf({ session, omitted: [] }, howToAnswer);
  const approvals = outcome.answers.filter(
    ({ questionId }) =>
      session.isMessage ||
      session.questions.some(({ id, kind }) => id === questionId && kind === 'confirm'),
  );
  const [next = outcome.next] = about(
    approvals,
    (ids) =>
      `This command cannot write to the store, so it does not say what the person replied to ${ids}. Call wait_for_answers with this sessionId before you act.`,
  );
  return { ...outcome, answers: outcome.answers.filter((one) => !approvals.includes(one)), next };
}

/** It holds no answers, because their delivery could not be recorded. */
export function outcomeInOutage(sessionId: string, open: string[]): Outcome {
  return {
    sessionId,
    status: 'pending',
    answers: [],
    open,
    next: `The store is unavailable, so no answers can be given now; they are kept. Silence is not consent. ${howToWait(sessionId)}`,
  };
}
