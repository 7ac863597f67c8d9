// Keeping an answer as a decision. The person's process writes the file if the project is on its
// machine. Otherwise the session notes it as due, and the agent's machine does.
import { hostname } from 'node:os';
import {
  type Acknowledgement,
  type Answer,
  answerText,
  type Caller,
  type Decision,
  type DecisionChange,
  messageOf,
  type PersonAnswer,
  type Question,
  type Session,
} from '@askfirst/protocol';
import { isAssent, readsAsApproval } from '../answering/approvals';
import { projectIdOf } from '../asking/origin';
import type { Machine } from '../types';
import { holdsCredential } from './credentials';
import { detailsDigestOf, isSameDecision, recall } from './remembering';

/** The questions whose decisions are to change, each with whether its answer is kept or dropped. */
export type Intentions = Map<string, { isKept: boolean }>;

function isProjectHere(machine: Machine, { projectDir, projectId, projectHost }: Session): boolean {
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

/** The engine never asks leave, so a yes to one of its questions is a choice like any other. */
function isByEngine({ generation, addedIds = [] }: Session, questionId: string): boolean {
  return generation !== undefined && !addedIds.includes(questionId);
}

/** The questions that offer Remember. An import has no agent whose machine could write the file. */
export function rememberableIds(machine: Machine, session: Session): string[] {
  const hasProject = isProjectHere(machine, session) || (!!session.projectId && !session.imported);
  if (session.isReport || !hasProject) return [];
  return session.questions
    .filter((question) => isByEngine(session, question.id) || !readsAsApproval(question))
    .map(({ id }) => id);
}

function toDecision(question: Question, given: Answer): Decision | undefined {
  const { topic, kind, options } = question;
  const { answer, note } = given;
  if (answer === null) return undefined;
  return {
    topic,
    question: given.question,
    detailsDigest: detailsDigestOf(question),
    answer,
    ownWords: kind !== 'text' && [answer].flat().some((part) => !options.includes(part)),
    note,
    date: given.answeredAt.slice(0, 'YYYY-MM-DD'.length),
  };
}

function findBoth({ questions, answers }: Session, id: string): [Question, Answer] | undefined {
  const question = questions.find((one) => one.id === id);
  const given = answers.find(({ questionId }) => questionId === id);
  return question && given && [question, given];
}

/** The file is to hold the answer if it is remembered, and no longer any that it replaced. */
function changeOf(session: Session, questionId: string): DecisionChange[] {
  const both = findBoth(session, questionId);
  if (!both) return [];
  const [question, given] = both;
  const { sessionId, replaced = [], rememberedIds } = session;
  const earlier = [
    ...replaced.filter((one) => one.questionId === questionId),
    ...(given.was === undefined ? [] : [{ ...given, answer: given.was }]),
  ];
  const keep = rememberedIds?.includes(questionId) ? toDecision(question, given) : undefined;
  // A kept decision takes the place of its question's earlier one by itself.
  const drop = keep ? [] : [...earlier, given].flatMap((one) => toDecision(question, one) ?? []);
  return [{ sessionId, questionId, answeredAt: given.answeredAt, drop, keep }];
}

export async function applyChange(
  machine: Machine,
  dir: string,
  { drop, keep }: DecisionChange,
): Promise<void> {
  const { projects } = machine;
  if (keep) return projects?.rememberDecision(dir, keep);
  for (const held of (await projects?.reviewDecisions(dir))?.decisions ?? []) {
    const isDropped = (one: Decision): boolean =>
      isSameDecision(one, held) && answerText(one.answer) === answerText(held.answer);
    if (drop.some(isDropped)) await projects?.forgetDecision(dir, held);
  }
}

async function whyNotKept(
  machine: Machine,
  session: Session,
  questionId: string,
): Promise<string | undefined> {
  const [question, given] = findBoth(session, questionId) ?? [];
  if (!question || !given || given.answer === null) return 'there is no answer to keep.';
  if (!rememberableIds(machine, session).includes(questionId)) {
    return 'that needs a project, and no approval or message is kept.';
  }
  if (isAssent(given.answer) && !isByEngine(session, questionId)) {
    return 'it reads as an approval, which is asked for each time.';
  }
  if (await holdsCredential({ ...given, topic: question.topic }, session)) {
    return 'it looks like a credential, which must not go into a file to commit.';
  }
  return undefined;
}

/** Whether the answer that is being replaced stands in the decisions, as far as this machine can see. */
async function isDecision(machine: Machine, before: Session, questionId: string): Promise<boolean> {
  const [question, earlier] = findBoth(before, questionId) ?? [];
  const decision = question && earlier && toDecision(question, earlier);
  if (!decision) return false;
  const dir = await decisionsDir(machine, before);
  if (dir === undefined)
    return earlier.source === 'remembered' || !!before.rememberedIds?.includes(questionId);
  const { decisions } = await recall(machine, dir);
  return decisions.some(
    (held) =>
      isSameDecision(decision, held) && answerText(held.answer) === answerText(decision.answer),
  );
}

function notRemembered(questionId: string, why: string): string {
  return `${questionId} was answered, but not remembered: ${why}`;
}

/** Decided before the answers are stored, because an agent that waits gets them at that commit. */
export async function intentionsOf(
  machine: Machine,
  [before, after]: [Session, Session],
  given: Pick<PersonAnswer, 'questionId' | 'remember' | 'replace'>[],
): Promise<{ intentions: Intentions; warnings: string[] }> {
  const intentions: Intentions = new Map();
  const warnings: string[] = [];
  for (const { questionId, remember, replace } of given) {
    const wasKept = !!replace && (await isDecision(machine, before, questionId));
    const isWanted = remember ?? wasKept;
    const why = isWanted ? await whyNotKept(machine, after, questionId) : undefined;
    if (why) warnings.push(notRemembered(questionId, why));
    const isKept = isWanted && !why;
    if (isKept || wasKept) intentions.set(questionId, { isKept });
  }
  return { intentions, warnings };
}

function listOrNone(ids: Iterable<string>): string[] | undefined {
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
  const due = isProjectHere(machine, session) ? [] : [...intentions.keys()];
  return {
    ...session,
    rememberedIds: listOrNone([...still, ...kept]),
    decisionsDue: listOrNone([...decisionsDue, ...due]),
  };
}

/** Resolves to a warning for each that was not saved; the answers themselves already have been. */
export async function writeHere(
  machine: Machine,
  session: Session,
  intentions: Intentions,
): Promise<string[]> {
  if (!isProjectHere(machine, session)) return [];
  const warnings: string[] = [];
  for (const change of [...intentions.keys()].flatMap((id) => changeOf(session, id))) {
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
