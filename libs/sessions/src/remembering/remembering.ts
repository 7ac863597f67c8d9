import { hash } from 'node:crypto';
import type { Decision, Review } from '@askfirst/project';
import {
  type Answer,
  answerText,
  decisionKey,
  messageOf,
  type Question,
  topicKey,
} from '@askfirst/protocol';
import { isAssent, readsAsApproval } from '../answering/approvals';
import { holdsCredential } from './credentials';
import { timestamp } from '../records';
import type { Machine } from '../types';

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

/** The planner adds a task's words to a topic that holds for it alone: `bug-symptom:fix-login-bug`. */
export function isForOneTask(topic = ''): boolean {
  return /^[a-z0-9-]+:\S*$/.test(topic);
}

export function digestOf(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

/** Details may be long or private, and the file is for committing, so it holds only their digest. */
export function detailsDigestOf({ details }: Question): string | undefined {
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

/** The only ones that an inbox needs to be sent, in the file's order. */
export function fittingDecisions(questions: Question[], decisions: Decision[]): Decision[] {
  const answerable = questions.filter((question) => !readsAsApproval(question));
  const latest = new Set(answerable.map((question) => decisions.findLast(isAbout(question))));
  return decisions.filter((decision) => latest.has(decision));
}

/** Whether the second would give way to the first in the file. */
export function isSameDecision(one: Decision, other: Decision): boolean {
  if (one.topic && other.topic) return topicKey(one.topic) === topicKey(other.topic);
  return (
    one.detailsDigest === other.detailsDigest &&
    decisionKey(one.question) === decisionKey(other.question)
  );
}
