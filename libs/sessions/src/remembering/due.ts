// For a project on another machine, the session notes what is due, and the agent's machine writes it.
import type { Acknowledgement, Caller, DecisionChange, Session } from '@askfirst/protocol';
import { changeOf, findBoth } from './changes';
import { listOrNone } from './intentions';

function isInProject({ projectId }: Session, { project }: Caller): boolean {
  return projectId !== undefined && projectId === project?.id;
}

export function decisionsDueFor(session: Session, caller: Caller): DecisionChange[] {
  const due = isInProject(session, caller) ? (session.decisionsDue ?? []) : [];
  return due.flatMap((questionId) => changeOf(session, questionId));
}

/** An answer that has changed since stays due. */
export function withoutWritten(
  session: Session,
  written: Acknowledgement['decisionsWritten'] = [],
  caller: Caller,
): Session {
  const { sessionId, decisionsDue = [] } = session;
  const isWritten = (id: string): boolean =>
    written.some(
      (one) =>
        one.sessionId === sessionId &&
        one.questionId === id &&
        one.answeredAt === findBoth(session, id)?.[1].answeredAt,
    );
  const rest = decisionsDue.filter((id) => !isWritten(id));
  const isChanged = rest.length < decisionsDue.length && isInProject(session, caller);
  return isChanged ? { ...session, decisionsDue: listOrNone(rest) } : session;
}
