import { type Answer, openQuestionIds, type Session } from '@askfirst/protocol';
import type { Store } from '@askfirst/store';
import type { Act } from './types';

/** A session that is being made is compared with this. */
const NOTHING = { questions: [], answers: [] } satisfies Partial<Session>;

type Change = Omit<Act, 'sessionId'>;

function asking(before: Session, after: Session): Change[] {
  const wasDraft = after.putToPerson && !before.putToPerson;
  if (!wasDraft && after.questions === before.questions) return [];
  const known = new Set(before.questions.map(({ id }) => id));
  const open = new Set(wasDraft ? openQuestionIds(after) : []);
  const questionIds = after.questions
    .map(({ id }) => id)
    .filter((id) => !known.has(id) || open.has(id));
  return questionIds.length > 0
    ? [{ act: after.putToPerson ? 'ask' : 'generate', questionIds }]
    : [];
}

function answering(before: Session, after: Session): Change[] {
  const replacesOne = ({ questionId }: Answer): boolean =>
    before.answers.some((one) => one.questionId === questionId && one.source !== 'assumed');
  return after.answers
    .filter((answer) => !before.answers.includes(answer))
    .map((answer) => ({
      act: replacesOne(answer) ? 'change' : 'answer',
      questionIds: [answer.questionId],
      source: answer.source,
    }));
}

function messaging(before: Session, { messages = [] }: Session): Change[] {
  const added = messages.slice(before.messages?.length ?? 0);
  return added.map(({ isReply }) => ({ act: isReply ? 'reply' : 'tell' }));
}

function closing(before: Session, after: Session): Change[] {
  if (after.closed === before.closed && after.withdrawn === before.withdrawn) return [];
  const questionIds = openQuestionIds(before).filter(
    (id) => after.closed !== undefined || after.withdrawn?.includes(id),
  );
  const act = after.closed?.status === 'declined' ? 'decline' : 'withdraw';
  return questionIds.length > 0 ? [{ act, questionIds }] : [];
}

/** Reports what each write did once it is stored, so a repeat that changes nothing is no act. */
export function audited(store: Store, report: (act: Act) => void): Store {
  const compare = (before: Session, after: Session): void => {
    for (const changesOf of [asking, answering, messaging, closing]) {
      for (const change of changesOf(before, after))
        report({ sessionId: after.sessionId, ...change });
    }
  };
  return {
    ...store,
    async insert(session, images) {
      const isInserted = await store.insert(session, images);
      if (isInserted) compare({ ...session, ...NOTHING }, session);
      return isInserted;
    },
    async update(sessionId, change, ...more) {
      let before: Session | undefined;
      const after = await store.update(sessionId, (stored) => change((before = stored)), ...more);
      if (before && after) compare(before, after);
      return after;
    },
    async delete(sessionId) {
      const isDeleted = await store.delete(sessionId);
      if (isDeleted) report({ act: 'delete', sessionId });
      return isDeleted;
    },
  };
}
