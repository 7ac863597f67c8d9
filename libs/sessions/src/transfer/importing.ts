import { hasReached, type Session, type SessionEvent } from '@askfirst/protocol';
import { advanced, hasUnspentAnswer, unjoinableIfDone } from '../delivery/events';
import { locate, type Origin, originOf } from '../asking/origin';
import { changeIfPresent, withExpiry } from '../records';
import type { Dependencies } from '../types';
import { merge } from './merging';
import { type Copy, fromSessionFile, imageIdsOf } from './session-file';

export interface Arrival {
  /** `skipped`: the store had it all. */
  outcome: 'imported' | 'updated' | 'skipped';
  /** What the file says otherwise than the store, whose version stays. */
  conflicts: string[];
  /** The session's project, if that is on this machine. */
  projectDir?: string;
}

type Project = Pick<
  Origin,
  'project' | 'projectId' | 'projectDir' | 'mainProjectDir' | 'projectHost'
>;

async function findProject(
  deps: Dependencies,
  dir: string | undefined,
): Promise<Project | undefined> {
  const origin = originOf(deps, await locate(deps, { projectDir: dir }));
  const { project, projectId, projectDir, mainProjectDir, projectHost } = origin;
  return projectDir ? { project, projectId, projectDir, mainProjectDir, projectHost } : undefined;
}

function atMostSpent(event: SessionEvent): SessionEvent {
  return hasReached(event, 'spent') ? { ...event, stage: 'spent' } : event;
}

/** Whether the copy has handed out the very thing that a session's event is about. */
function isSpentIn(copy: Copy, session: Session, { kind, about }: SessionEvent): boolean {
  const versionIn = ({ answers }: Copy): string | undefined =>
    answers.find(({ questionId }) => questionId === about)?.answeredAt;
  const theirs = copy.events?.find((event) => event.kind === kind && event.about === about);
  return !!theirs && hasReached(theirs, 'spent') && versionIn(copy) === versionIn(session);
}

/** An answer that was spent where the file comes from must not be joined for a second use here. */
function withNews(stored: Session, copy: Copy): Session {
  // That store's stages say nothing of what the conversation here has been told.
  const events = stored.conversation ? copy.events?.map(atMostSpent) : copy.events;
  const { session: merged } = merge(stored, { ...copy, events });
  const session = advanced(merged, (event) =>
    isSpentIn(copy, merged, event) ? 'spent' : undefined,
  );
  return session === stored || hasUnspentAnswer(session) ? session : unjoinableIfDone(session);
}

/**
 * Stores a session file's content, or adds it to the session if that is there already.
 * A session that has no project on this machine joins `adoptingDir`'s.
 */
export async function importSession(
  deps: Dependencies,
  content: unknown,
  adoptingDir?: string,
): Promise<Arrival> {
  const { session: copy, images } = fromSessionFile(content);
  const stored = await deps.store.get(copy.sessionId);
  const recordedDir = (stored ?? copy).projectDir;
  const isAtHome = (await findProject(deps, recordedDir)) !== undefined;
  const adoption = isAtHome ? undefined : await findProject(deps, adoptingDir);
  const projectDir = isAtHome ? recordedDir : adoption?.projectDir;

  const arriving = withExpiry({ ...copy, ...adoption, imported: true }, deps.retention);
  if (!stored) {
    const isNew = await deps.store.insert(arriving, images);
    // If not, another file or process has just brought the same session.
    if (!isNew) return importSession(deps, content, adoptingDir);
    return { outcome: 'imported', conflicts: [], projectDir };
  }

  const shown = imageIdsOf(merge(stored, copy).session);
  const arrival: Arrival = { outcome: 'skipped', conflicts: [], projectDir };
  const change = (before: Session): Session => {
    const after = withNews(before, copy);
    arrival.conflicts = merge(before, copy).conflicts;
    if (after !== before || adoption) arrival.outcome = 'updated';
    // The store takes images only with a change, and a rescued session may lack some.
    return arrival.outcome === 'updated' || images.length > 0 ? { ...after, ...adoption } : before;
  };
  const wanted = images.filter(({ id }) => shown.has(id));
  const updated = await changeIfPresent(deps, copy.sessionId, change, wanted);
  return updated ? arrival : importSession(deps, content, adoptingDir);
}
