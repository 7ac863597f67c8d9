// The decisions of a project with a folder, which only a process on its machine can reach.
import { hostname } from 'node:os';
import type { Review } from '@askfirst/project';
import { type DecisionChange, messageOf, type Session } from '@askfirst/protocol';
import { projectIdOf } from '../asking/origin';
import type { Machine } from '../types';
import { changeOf, heldFor, notRemembered } from './changes';
import { holdsCredential } from './credentials';
import { finderOf } from './matching';

const CREDENTIAL_IN_FILE =
  'A decision in .askfirst/decisions.yaml looks like a credential, so it is not used. Remove it, and replace the credential if the file was shared.';

/** A decisions file that doesn't parse must not keep a question from the person. */
export async function recall(
  { projects }: Machine,
  projectDir: string | undefined,
): Promise<Review> {
  if (projectDir === undefined || !projects) return { decisions: [], warnings: [] };
  try {
    const { decisions: all, warnings } = await projects.reviewDecisions(projectDir);
    const isSecret = await Promise.all(all.map((decision) => holdsCredential(decision)));
    const decisions = all.filter((_decision, index) => !isSecret[index]);
    if (decisions.length < all.length) warnings.push(CREDENTIAL_IN_FILE);
    return { decisions, warnings };
  } catch (error) {
    return { decisions: [], warnings: [messageOf(error)] };
  }
}

export function isProjectHere(
  machine: Machine,
  { projectDir, projectId, projectHost }: Session,
): boolean {
  if (projectDir === undefined || !machine.projects) return false;
  return projectHost === hostname() || projectId === projectIdOf(machine, projectDir);
}

/** Where the session's decisions are, if on this machine. A worktree may be gone by now. */
export async function decisionsDir(
  machine: Machine,
  session: Session,
): Promise<string | undefined> {
  const { projectDir = '', mainProjectDir } = session;
  const { projects } = machine;
  if (!projects || !isProjectHere(machine, session)) return undefined;
  const project = await projects.describeProject(projectDir);
  if (mainProjectDir === undefined || project?.mainDir) return project?.dir;
  return ((await projects.describeProject(mainProjectDir)) ?? project)?.dir;
}

export async function applyChange(
  { projects }: Machine,
  dir: string,
  { drop, keep }: DecisionChange,
): Promise<void> {
  if (!projects) return;
  if (keep) return projects.rememberDecision(dir, keep);
  const { decisions } = await projects.reviewDecisions(dir);
  for (const held of heldFor(drop, finderOf(decisions))) await projects.forgetDecision(dir, held);
}

/** Resolves to a warning for each that was not saved; the answers themselves already have been. */
export async function writeHere(
  machine: Machine,
  session: Session,
  questionIds: string[],
): Promise<string[]> {
  if (questionIds.length === 0 || !isProjectHere(machine, session)) return [];
  const warnings: string[] = [];
  for (const change of questionIds.flatMap((id) => changeOf(session, id))) {
    try {
      const dir = await decisionsDir(machine, session);
      if (dir === undefined) throw new Error('the project folder is gone.');
      await applyChange(machine, dir, change);
    } catch (error) {
      warnings.push(notRemembered(change.questionId, messageOf(error)));
    }
  }
  return warnings;
}
