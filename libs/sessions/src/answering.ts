import {
  type Answer,
  type AnswerRequest,
  type AnswerResult,
  AskfirstError,
  type DeclineRequest,
  type InboxSession,
  isBlank,
  openQuestionIds,
  type PersonAnswersRequest,
  type PersonAnswersResult,
  type Session,
  statusOf,
} from '@askfirst/protocol';
import {
  closedError,
  type Person,
  questionNotFound,
  withAgentAnswer,
  withPersonAnswers,
} from './answer-rules';
import { progressOf } from './context';
import { toStoredImage } from './images';
import { toInboxSession } from './inbox';
import { changeIfPresent, changeSession, timestamp, touched } from './records';
import { remember } from './remembering';
import type { Caller, Dependencies } from './types';

export const ANSWER_FIELDS_REQUIRED = 'sessionId, questionId, and answer are required';

export async function answerAsAgent(
  deps: Dependencies,
  { sessionId, questionId, answer }: AnswerRequest,
  caller: Caller,
): Promise<AnswerResult> {
  if ([sessionId, questionId, answer].some(isBlank)) {
    throw new AskfirstError('invalid_input', ANSWER_FIELDS_REQUIRED);
  }
  const session = await changeIfPresent(deps, sessionId, (stored) =>
    withAgentAnswer(stored, { questionId, answer }, caller.keyName),
  );
  if (!session) throw questionNotFound();
  const complete = openQuestionIds(session).length === 0;
  return { sessionId, questionId, answer, progress: progressOf(session), complete };
}

export async function answerAsPerson(
  deps: Dependencies,
  { sessionId, answers }: PersonAnswersRequest,
  person: Person = {},
): Promise<PersonAnswersResult> {
  const given = answers.map((one) => ({ ...one, images: (one.images ?? []).map(toStoredImage) }));
  const withoutData = given.map((one) => ({
    ...one,
    images: one.images.map(({ id, mimeType }) => ({ id, mimeType })),
  }));
  let earlier: Answer[] = [];
  const session = await changeIfPresent(
    deps,
    sessionId,
    (stored) => {
      earlier = stored.answers;
      return withPersonAnswers(stored, withoutData, person);
    },
    given.flatMap(({ images }) => images),
  );
  if (!session) throw questionNotFound();
  for (const answer of session.answers) {
    if (!earlier.includes(answer)) deps.oversight?.personAnswered(session, answer);
  }

  const warnings: string[] = [];
  for (const { questionId } of answers.filter((one) => one.remember)) {
    const warning = await remember(deps, session, questionId);
    if (warning) warnings.push(warning);
  }
  return { ...toInboxSession(session), warnings };
}

/** The same decline again changes nothing. Another is refused, or its reason would vanish unsaid. */
function declinedAgain(session: Session, reason: string | undefined, { keyName }: Person): Session {
  const { by, reason: first } = session.closed ?? {};
  if (by === keyName && (!reason || reason === first)) return session;
  const message = `${by ?? 'A person'} has already declined${first ? `, saying: ${first}` : ''}`;
  throw new AskfirstError('session_closed', message);
}

export async function decline(
  deps: Dependencies,
  { sessionId, reason }: DeclineRequest,
  person: Person = {},
): Promise<InboxSession> {
  const declined = await changeSession(deps, sessionId, (session) => {
    const status = statusOf(session);
    if (status === 'declined') return declinedAgain(session, reason, person);
    if (status !== 'pending') throw closedError(status);
    return touched({
      ...session,
      closed: {
        status: 'declined',
        at: timestamp(),
        reason: reason || undefined,
        by: person.keyName,
      },
      declineUnreported: true,
    });
  });
  return toInboxSession(declined);
}
