// A project's decisions, as an agent is told of them and as a person sees and forgets them.
import type { Decision, Review } from '@askfirst/project';
import {
  answerText,
  AskfirstError,
  type DecisionList,
  type Fact,
  type ForgetRequest,
} from '@askfirst/protocol';
import { asksLeave, isAssent } from '../answering/approvals';
import { readSession } from '../records';
import { decisionsDir } from './keeping';
import { digestOf, isAbout, isForOneTask } from './remembering';
import type { Dependencies } from '../types';

const DECISIONS_EVIDENCE = '.askfirst/decisions.yaml';
/** A result must fit a client's limit, and the agent can read the rest in the file. */
const MOST_DECISION_CHARACTERS = 8000;

/** Out of its context, "Delete them" or a bare yes would read as leave to do something else. */
function standsAlone({ topic, question, answer, detailsDigest }: Decision): boolean {
  return !asksLeave(question) && (topic !== undefined || (!detailsDigest && !isAssent(answer)));
}

/** The latest first. */
export function decisionsAsFacts(decisions: Decision[]): Fact[] {
  return decisions
    .filter(standsAlone)
    .reverse()
    .map(({ topic, question, answer, date }) => ({
      topic: topic ?? question,
      value: answerText(answer),
      evidence: date ? `${DECISIONS_EVIDENCE}: ${date}` : DECISIONS_EVIDENCE,
    }));
}

/** Those that hold for any task, the latest first. */
export function standingOf(decisions: Decision[]): Decision[] {
  let room = MOST_DECISION_CHARACTERS;
  return decisions.toReversed().filter((decision) => {
    const size = JSON.stringify(decision).length;
    if (isForOneTask(decision.topic) || !standsAlone(decision) || size > room) return false;
    room -= size;
    return true;
  });
}

/** It covers the answer too, so that Forget never takes a decision that has changed since it was shown. */
function idOf(decision: Decision): string {
  return digestOf(JSON.stringify(decision));
}

async function review(deps: Dependencies, dir: string | undefined): Promise<Review> {
  const found = dir === undefined ? undefined : await deps.projects?.reviewDecisions(dir);
  return found ?? { decisions: [], warnings: [] };
}

export async function listDecisions(deps: Dependencies, sessionId: string): Promise<DecisionList> {
  const session = await readSession(deps, sessionId);
  const fits = session.questions.map((question) => [question.id, isAbout(question)] as const);
  const { decisions: all, warnings } = await review(deps, await decisionsDir(deps, session));
  const decisions = all.toReversed().map((decision) => ({
    id: idOf(decision),
    topic: decision.topic,
    question: decision.question,
    answer: answerText(decision.answer),
    date: decision.date,
    hasDetails: decision.detailsDigest !== undefined,
    questionIds: fits.filter(([, isFit]) => isFit(decision)).map(([id]) => id),
  }));
  return { decisions, warnings };
}

export async function forget(
  deps: Dependencies,
  { sessionId, id }: ForgetRequest,
): Promise<DecisionList> {
  const session = await readSession(deps, sessionId);
  const dir = await decisionsDir(deps, session);
  const decision = (await review(deps, dir)).decisions.find((one) => idOf(one) === id);
  if (!decision || dir === undefined) {
    throw new AskfirstError('not_found', 'That decision has been changed or forgotten');
  }
  await deps.projects?.forgetDecision(dir, decision);
  return listDecisions(deps, sessionId);
}
