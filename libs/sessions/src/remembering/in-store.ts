// The decisions of a project that an agent with no folder has named.
import {
  AskfirstError,
  type Caller,
  type Decision,
  inMegabytes,
  isBlank,
  isReplacedBy,
  LIMITS,
  messageOf,
  type NamedProject,
  type Session,
} from '@askfirst/protocol';
import type { DecisionsEdit } from '@askfirst/store';
import { type Origin, originOf } from '../asking/origin';
import type { Dependencies } from '../types';
import { changeOf, heldFor, notRemembered } from './changes';
import { finderOf } from './matching';

function hasFolder({ projectDir, projectId }: Origin): boolean {
  return projectDir !== undefined || projectId !== undefined;
}

/** One key may serve many projects, so without a name nothing says where an answer would hold. */
export function namedProjectOf(origin: Origin): NamedProject | undefined {
  const { project = '', askedBy } = origin;
  return hasFolder(origin) || isBlank(project) ? undefined : { project, askedBy };
}

/** A session that has no project takes the one that a later call names. */
export function withProjectOf(caller: Caller, session: Session): Session {
  const named = namedProjectOf(originOf({}, caller));
  if (!named || hasFolder(session) || session.project === named.project) return session;
  if (!namedProjectOf(session)) return { ...session, project: named.project };
  throw new AskfirstError(
    'invalid_input',
    'That session belongs to another project. Leave out sessionId to start a new session',
  );
}

/** Those that hold for a call, which may be about an earlier session. None for a caller in a folder. */
export async function recallStored(
  deps: Dependencies,
  caller: Caller,
  sessionId?: string,
): Promise<Decision[]> {
  const origin = originOf(deps, caller);
  if (hasFolder(origin)) return [];
  const earlier = sessionId ? await deps.store.get(sessionId) : undefined;
  const named = namedProjectOf(earlier ? withProjectOf(caller, earlier) : origin);
  return named ? deps.store.readDecisions(named) : [];
}

/** `later` in place of any about the same things. */
export function withDecisions(held: Decision[], later: Decision[]): Decision[] {
  const isReplaced = isReplacedBy(later);
  return [...held.filter((decision) => !isReplaced(decision)), ...later];
}

export function withinLimit(decisions: Decision[]): Decision[] {
  if (Buffer.byteLength(JSON.stringify(decisions)) <= LIMITS.decisionsBytes) return decisions;
  const limit = inMegabytes(LIMITS.decisionsBytes);
  throw new AskfirstError('limit_exceeded', `the project's decisions would be over ${limit}.`);
}

/** For the write that stores these questions' answers. They count even if `warnings` gains one. */
export function editFor(
  named: NamedProject,
  questionIds: string[],
  warnings: Set<string>,
): DecisionsEdit {
  const change: DecisionsEdit['change'] = (held, session) => {
    const changes = questionIds.flatMap((id) => changeOf(session, id));
    const dropped = new Set(
      heldFor(
        changes.flatMap(({ drop }) => drop),
        finderOf(held),
      ),
    );
    const rest = held.filter((decision) => !dropped.has(decision));
    const keeps = changes.flatMap(({ keep }) => keep ?? []);
    const kept = keeps.reduce<Decision[]>((all, keep) => withDecisions(all, [keep]), []);
    try {
      return withinLimit(withDecisions(rest, kept));
    } catch (error) {
      for (const { questionId, keep } of changes) {
        if (keep) warnings.add(notRemembered(questionId, messageOf(error)));
      }
      // What they were to replace is out of date all the same.
      const isReplaced = isReplacedBy(kept);
      return rest.filter((decision) => !isReplaced(decision));
    }
  };
  return { named, change };
}
