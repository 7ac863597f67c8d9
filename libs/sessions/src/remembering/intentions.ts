// Which of a person's answers are to become decisions, or to be so no longer.
import type { PersonAnswer, Session } from '@askfirst/protocol';
import { isAssent, readsAsApproval } from '../answering/approvals';
import type { Dependencies, Machine } from '../types';
import { findBoth, heldFor, notRemembered, toDecision } from './changes';
import { holdsCredential } from './credentials';
import { decisionsDir, isProjectHere, recall } from './in-file';
import { namedProjectOf } from './in-store';
import { type DecisionFinder, finderOf } from './matching';

/** The questions whose decisions are to change, each with whether its answer is kept or dropped. */
export type Intentions = Map<string, { isKept: boolean }>;

/** The engine never asks leave, so a yes to one of its questions is a choice like any other. */
function isByEngine({ generation, addedIds = [] }: Session, questionId: string): boolean {
  return generation !== undefined && !addedIds.includes(questionId);
}

/** Whether this process can read and write the decisions of the session's project. */
function isWithinReach(machine: Machine, session: Session): boolean {
  return namedProjectOf(session) !== undefined || isProjectHere(machine, session);
}

/** The questions that offer Remember. An import has no agent whose machine could write the file. */
export function rememberableIds(machine: Machine, session: Session): string[] {
  const hasProject = isWithinReach(machine, session) || (!!session.projectId && !session.imported);
  if (session.isReport || !hasProject) return [];
  return session.questions
    .filter((question) => isByEngine(session, question.id) || !readsAsApproval(question))
    .map(({ id }) => id);
}

async function whyNotKept(
  session: Session,
  questionId: string,
  rememberable: string[],
): Promise<string | undefined> {
  const [question, given] = findBoth(session, questionId) ?? [];
  if (!question || !given || given.answer === null) return 'there is no answer to keep.';
  if (!rememberable.includes(questionId)) {
    return 'that needs a project, and no approval or message is kept.';
  }
  if (isAssent(given.answer) && !isByEngine(session, questionId)) {
    return 'it reads as an approval, which is asked for each time.';
  }
  if (await holdsCredential({ ...given, topic: question.topic }, session)) {
    return 'it looks like a credential, which only the agent that asked may get.';
  }
  return undefined;
}

/** Undefined if the decisions are on another machine. */
async function finderFor(
  deps: Dependencies,
  session: Session,
): Promise<DecisionFinder | undefined> {
  const named = namedProjectOf(session);
  if (named) return finderOf(await deps.store.readDecisions(named));
  const dir = await decisionsDir(deps, session);
  return dir === undefined ? undefined : finderOf((await recall(deps, dir)).decisions);
}

/** Whether the answer that is being replaced stands in the decisions, as far as this process can see. */
function isDecision(
  before: Session,
  questionId: string,
  find: DecisionFinder | undefined,
): boolean {
  const [question, earlier] = findBoth(before, questionId) ?? [];
  const decision = question && earlier && toDecision(question, earlier);
  if (!decision) return false;
  if (find) return heldFor([decision], find).length > 0;
  return earlier.source === 'remembered' || !!before.rememberedIds?.includes(questionId);
}

/** Decided before the answers are stored, because an agent that waits gets them at that commit. */
export async function intentionsOf(
  deps: Dependencies,
  [before, after]: [Session, Session],
  given: Pick<PersonAnswer, 'questionId' | 'remember' | 'replace'>[],
): Promise<{ intentions: Intentions; warnings: string[] }> {
  const intentions: Intentions = new Map();
  const warnings: string[] = [];
  const find = given.some(({ replace }) => replace) ? await finderFor(deps, before) : undefined;
  const rememberable = rememberableIds(deps, after);
  for (const { questionId, remember, replace } of given) {
    const wasKept = !!replace && isDecision(before, questionId, find);
    const isWanted = remember ?? wasKept;
    const why = isWanted ? await whyNotKept(after, questionId, rememberable) : undefined;
    if (why) warnings.push(notRemembered(questionId, why));
    const isKept = isWanted && !why;
    if (isKept || wasKept) intentions.set(questionId, { isKept });
  }
  return { intentions, warnings };
}

export function listOrNone(ids: Iterable<string>): string[] | undefined {
  const list = [...new Set(ids)];
  return list.length > 0 ? list : undefined;
}

/** `changedIds` are the questions whose answers this write has replaced. */
export function withIntentions(
  machine: Machine,
  session: Session,
  intentions: Intentions,
  changedIds: string[],
): Session {
  const { rememberedIds = [], decisionsDue = [] } = session;
  const still = rememberedIds.filter((id) => !intentions.has(id) && !changedIds.includes(id));
  if (intentions.size === 0 && still.length === rememberedIds.length) return session;
  const kept = [...intentions].filter(([, { isKept }]) => isKept).map(([id]) => id);
  const due = isWithinReach(machine, session) ? [] : [...intentions.keys()];
  return {
    ...session,
    rememberedIds: listOrNone([...still, ...kept]),
    decisionsDue: listOrNone([...decisionsDue, ...due]),
  };
}
