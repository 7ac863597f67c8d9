import { hash } from 'node:crypto';
import { hostname } from 'node:os';
import type { Decision, Review } from '@askfirst/project';
import {
  type Answer,
  answerText,
  decisionKey,
  messageOf,
  type Question,
  type Session,
  topicKey,
} from '@askfirst/protocol';
import { isAssent, readsAsApproval } from './approvals';
import { holdsCredential } from './credentials';
import { timestamp } from './records';
import type { Dependencies } from './types';

const CREDENTIAL_IN_FILE =
  'A decision in .askfirst/decisions.yaml looks like a credential, so it is not used. Remove it, and replace the credential if the file was shared.';

/** A decisions file that doesn't parse must not keep a question from the person. */
export async function recall(deps: Dependencies, projectDir: string | undefined): Promise<Review> {
  if (projectDir === undefined) return { decisions: [], warnings: [] };
  try {
    const { decisions: all, warnings } = await deps.projects.reviewDecisions(projectDir);
    const isSecret = await Promise.all(all.map((decision) => holdsCredential(decision)));
    const decisions = all.filter((_decision, index) => !isSecret[index]);
    if (decisions.length < all.length) warnings.push(CREDENTIAL_IN_FILE);
    return { decisions, warnings };
  } catch (error) {
    return { decisions: [], warnings: [messageOf(error)] };
  }
}

/** The planner adds a task's words to a topic that holds for it alone: `bug-symptom:fix-login-bug`. */
export function isForOneTask(topic = ''): boolean {
  return /^[a-z0-9-]+:\S*$/.test(topic);
}

export function digestOf(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

/** Details may be long or private, and the file is for committing, so it holds only their digest. */
function detailsDigestOf({ details }: Question): string | undefined {
  return details && digestOf(decisionKey(details));
}

function isSameQuestion(question: Question): (decision: Decision) => boolean {
  const [wording, digest] = [decisionKey(question.text), detailsDigestOf(question)];
  return (decision) =>
    decision.detailsDigest === digest && decisionKey(decision.question) === wording;
}

export function isAbout(question: Question): (decision: Decision) => boolean {
  const isSame = isSameQuestion(question);
  const topic = question.topic && topicKey(question.topic);
  return (decision) =>
    (!!decision.topic && topicKey(decision.topic) === topic) ||
    // Every bug is asked "What happens now?", and the topic says which bug the answer was about.
    (!isForOneTask(decision.topic) && isSame(decision));
}

/** An option that is no longer offered fits nothing. Own words fit the question that they were for. */
function fitted(decision: Decision, question: Question): string | string[] | undefined {
  const { kind, options } = question;
  if (kind === 'text') return answerText(decision.answer);
  const takesOwnWords = decision.ownWords && isSameQuestion(question)(decision);
  const chosen = [decision.answer].flat().map((text) => {
    const key = decisionKey(text);
    const alike = options.includes(text)
      ? [text]
      : options.filter((one) => decisionKey(one) === key);
    return alike.length === 1 ? alike[0] : takesOwnWords ? text : undefined;
  });
  if (!chosen.every((option) => option !== undefined) || chosen.length === 0) return undefined;
  if (kind === 'multi') return chosen;
  return chosen.length === 1 ? chosen[0] : undefined;
}

export function rememberedAnswer(question: Question, decisions: Decision[]): Answer | undefined {
  if (decisions.length === 0 || readsAsApproval(question)) return undefined;
  // The last in the file is the latest.
  const decision = decisions.findLast(isAbout(question));
  const answer = decision && !isAssent(decision.answer) ? fitted(decision, question) : undefined;
  if (!decision || answer === undefined) return undefined;
  return {
    questionId: question.id,
    question: question.text,
    answer,
    note: decision.note,
    source: 'remembered',
    answeredAt: timestamp(),
    decidedOn: decision.date,
  };
}

/** The session's project, if it is on this machine. */
function localProjectDir({ projectDir, projectHost }: Session): string | undefined {
  return projectHost === hostname() ? projectDir : undefined;
}

/** Where the session's decisions are, if on this machine. A worktree may be gone by now. */
export async function decisionsDir(
  deps: Dependencies,
  session: Session,
): Promise<string | undefined> {
  const { mainProjectDir } = session;
  const dir = localProjectDir(session);
  if (dir === undefined) return undefined;
  const project = await deps.projects.describeProject(dir);
  if (mainProjectDir === undefined || project?.mainDir) return project?.dir;
  return ((await deps.projects.describeProject(mainProjectDir)) ?? project)?.dir;
}

/** The engine never asks leave, so a yes to one of its questions is a choice like any other. */
function isByEngine({ generation, addedIds = [] }: Session, questionId: string): boolean {
  return generation !== undefined && !addedIds.includes(questionId);
}

/** The questions that offer Remember here, on the machine that holds the project. */
export function rememberableIds(session: Session): string[] {
  if (session.isMessage || localProjectDir(session) === undefined) return [];
  return session.questions
    .filter((question) => isByEngine(session, question.id) || !readsAsApproval(question))
    .map(({ id }) => id);
}

/** Resolves to a warning if the decision was not saved; the answer itself already has been. */
export async function remember(
  deps: Dependencies,
  session: Session,
  questionId: string,
): Promise<string | undefined> {
  const given = session.answers.find((answer) => answer.questionId === questionId);
  const question = session.questions.find(({ id }) => id === questionId);
  const notSaved = (why: string): string =>
    `${questionId} was answered, but not remembered: ${why}`;
  if (!question || !given || given.answer === null) return notSaved('there is no answer to keep.');
  if (!rememberableIds(session).includes(questionId)) {
    return notSaved('that needs a project on this machine, and no approval or message is kept.');
  }
  if (isAssent(given.answer) && !isByEngine(session, questionId)) {
    return notSaved('it reads as an approval, which is asked for each time.');
  }
  const { topic, kind, options } = question;
  if (await holdsCredential({ ...given, topic }, session)) {
    return notSaved('it looks like a credential, which must not go into a file to commit.');
  }
  try {
    const dir = await decisionsDir(deps, session);
    if (dir === undefined) return notSaved('the project folder is gone.');
    await deps.projects.rememberDecision(dir, {
      topic,
      question: given.question,
      detailsDigest: detailsDigestOf(question),
      answer: given.answer,
      ownWords: kind !== 'text' && [given.answer].flat().some((part) => !options.includes(part)),
      note: given.note,
      date: given.answeredAt.slice(0, 'YYYY-MM-DD'.length),
    });
    return undefined;
  } catch (error) {
    return notSaved(messageOf(error));
  }
}
