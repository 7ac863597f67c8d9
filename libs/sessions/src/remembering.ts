import { hostname } from 'node:os';
import type { Decision } from '@askfirst/project';
import {
  type Answer,
  answerText,
  type Fact,
  messageOf,
  type Question,
  type Session,
  wordingKey,
} from '@askfirst/protocol';
import { findOption } from './match-option';
import { originOf } from './origin';
import { timestamp } from './records';
import type { Caller, Dependencies } from './types';

const DECISIONS_EVIDENCE = '.askfirst/decisions.yaml';

export interface Recall {
  decisions: Decision[];
  warnings: string[];
}

/** A decisions file that doesn't parse must not keep a question from the person. */
export async function recall(deps: Dependencies, projectDir: string | undefined): Promise<Recall> {
  if (projectDir === undefined) return { decisions: [], warnings: [] };
  try {
    return { decisions: await deps.projects.readDecisions(projectDir), warnings: [] };
  } catch (error) {
    return { decisions: [], warnings: [messageOf(error)] };
  }
}

export function decisionAsFact({ topic, question, answer, date }: Decision): Fact {
  return {
    topic: topic ?? question,
    value: answerText(answer),
    evidence: date ? `${DECISIONS_EVIDENCE}: ${date}` : DECISIONS_EVIDENCE,
  };
}

/** The planner adds a task's words to a topic that holds for it alone: `bug-symptom:fix-login-bug`. */
const isForOneTask = (topic = ''): boolean => /^[a-z0-9-]+:\S*$/.test(topic);

/** A result must fit a client's limit, and the agent can read the rest in the file. */
const MOST_DECISION_CHARACTERS = 8000;

/** The project's decisions that hold for any task, the latest first. */
export async function standingDecisions(deps: Dependencies, caller: Caller): Promise<Decision[]> {
  const { decisions } = await recall(deps, (await originOf(deps, caller)).projectDir);
  let room = MOST_DECISION_CHARACTERS;
  return decisions.toReversed().filter((decision) => {
    const size = JSON.stringify(decision).length;
    if (isForOneTask(decision.topic) || size > room) return false;
    room -= size;
    return true;
  });
}

function isAbout(decision: Decision, question: Question): boolean {
  const isSame = (one?: string, other?: string): boolean => {
    const key = wordingKey(one ?? '');
    return key !== '' && key === wordingKey(other ?? '');
  };
  if (isSame(decision.topic, question.topic)) return true;
  // Every bug is asked "What happens now?", and the topic says which bug the answer was about.
  return !isForOneTask(decision.topic) && isSame(decision.question, question.text);
}

function fitted({ answer }: Decision, { kind, options }: Question): string | string[] | undefined {
  if (kind === 'text') return answerText(answer);
  const chosen = [answer].flat().map((text) => findOption(options, text));
  if (!chosen.every((option) => option !== undefined) || chosen.length === 0) return undefined;
  if (kind === 'multi') return chosen;
  return chosen.length === 1 ? chosen[0] : undefined;
}

export function rememberedAnswer(question: Question, decisions: Decision[]): Answer | undefined {
  if (question.kind === 'confirm') return undefined;
  // The last in the file is the latest.
  const decision = decisions.findLast((candidate) => isAbout(candidate, question));
  const answer = decision && fitted(decision, question);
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

/** The questions that offer Remember here, on the machine that holds the project. */
export function rememberableIds(session: Session): string[] {
  if (session.isMessage || session.projectHost !== hostname()) return [];
  return session.questions.filter(({ kind }) => kind !== 'confirm').map(({ id }) => id);
}

/** Resolves to a warning if the decision was not saved; the answer itself already has been. */
export async function remember(
  deps: Dependencies,
  session: Session,
  questionId: string,
): Promise<string | undefined> {
  const given = session.answers.find((answer) => answer.questionId === questionId);
  const notSaved = (why: string): string =>
    `${questionId} was answered, but not remembered: ${why}`;
  if (!given || given.answer === null) return notSaved('there is no answer to keep.');
  if (!session.projectDir || !rememberableIds(session).includes(questionId)) {
    return notSaved('that needs a project on this machine, and no approval or message is kept.');
  }
  try {
    if (!(await deps.projects.describeProject(session.projectDir))) {
      return notSaved('the project folder is gone.');
    }
    await deps.projects.rememberDecision(session.projectDir, {
      topic: session.questions.find(({ id }) => id === questionId)?.topic,
      question: given.question,
      answer: given.answer,
      note: given.note,
      date: given.answeredAt.slice(0, 'YYYY-MM-DD'.length),
    });
    return undefined;
  } catch (error) {
    return notSaved(messageOf(error));
  }
}
