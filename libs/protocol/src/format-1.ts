// Sessions as the first release wrote them, in a database or an export.
import { type Conversation, type SessionEvent, UNNUMBERED } from './conversation';
import { openQuestionIds, type Session } from './session';

interface Format1Fields {
  asker?: Conversation;
  undelivered?: unknown;
  declineUnreported?: unknown;
  isMessage?: unknown;
}

function dueEvents(
  session: Session,
  { undelivered, declineUnreported }: Format1Fields,
): SessionEvent[] {
  const marked: unknown[] = Array.isArray(undelivered) ? undelivered : [];
  const answered = session.questions.map(({ id }) => id).filter((id) => marked.includes(id));
  const declined = declineUnreported ? openQuestionIds({ ...session, closed: undefined }) : [];
  return [...answered, ...declined].map((about) => {
    const answer = session.answers.find(({ questionId }) => questionId === about);
    return {
      seq: UNNUMBERED,
      kind: declined.includes(about) ? 'decline' : 'answer',
      about,
      stage: 'new',
      isCorrection: answer?.was !== undefined || answer?.source === 'assumed' || undefined,
    };
  });
}

/** Its asker becomes its conversation, and its marks of delivery become events. A later one stays as it is. */
export function fromFormat1(stored: Session & Format1Fields): Session {
  const { asker, undelivered, declineUnreported, isMessage, calls, ...session } = stored;
  const events = dueEvents(session, stored);
  return {
    ...session,
    ...(isMessage === true && { isReport: true }),
    ...(asker && { conversation: { ...asker, keyName: session.askedBy } }),
    ...(events.length > 0 && { events }),
  };
}
