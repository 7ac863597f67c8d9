// Which decision answers a question, wherever the decisions are kept.
import { hash } from 'node:crypto';
import {
  type Answer,
  answerText,
  type Decision,
  decisionKey,
  type DecisionSubject,
  identityKeys,
  type Question,
} from '@askfirst/protocol';
import { isAssent, readsAsApproval } from '../answering/approvals';
import { timestamp } from '../records';

/** The planner adds a task's words to a topic that holds for it alone: `bug-symptom:fix-login-bug`. */
export function isForOneTask(topic = ''): boolean {
  return /^[a-z0-9-]+:\S*$/.test(topic);
}

export function digestOf(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

export function subjectOf({ topic, text, details }: Question): DecisionSubject {
  // Details may be long or private, and the file is for committing, so it holds only their digest.
  return { topic, question: text, detailsDigest: details && digestOf(decisionKey(details)) };
}

/** Gives the decisions about a subject, the latest last. */
export type DecisionFinder = (subject: DecisionSubject) => Decision[];

/** Each text is read once, so that the costs of many decisions and of long questions only add up. */
export function finderOf(decisions: Decision[]): DecisionFinder {
  const positions = new Map<string, number[]>();
  for (const [position, decision] of decisions.entries()) {
    // Every bug is asked "What happens now?", and the topic says which bug the answer was about.
    for (const key of identityKeys(decision).slice(isForOneTask(decision.topic) ? 1 : 0)) {
      if (!positions.get(key)?.push(position)) positions.set(key, [position]);
    }
  }
  return (subject) => {
    if (decisions.length === 0) return [];
    const found = new Set(identityKeys(subject).flatMap((key) => positions.get(key) ?? []));
    return [...found].sort((a, b) => a - b).flatMap((position) => decisions[position] ?? []);
  };
}

function latestFor(question: Question, find: DecisionFinder): Decision | undefined {
  return readsAsApproval(question) ? undefined : find(subjectOf(question)).at(-1);
}

/** An option that is no longer offered fits nothing. Own words fit the question that they were for. */
function fitted(decision: Decision, question: Question): string | string[] | undefined {
  const { kind, options } = question;
  if (kind === 'text') return answerText(decision.answer);
  const takesOwnWords =
    decision.ownWords && identityKeys(decision)[0] === identityKeys(subjectOf(question))[0];
  const keys = options.map(decisionKey);
  const chosen = [decision.answer].flat().map((text) => {
    if (options.includes(text)) return text;
    const key = decisionKey(text);
    const alike = options.filter((_option, index) => keys[index] === key);
    return alike.length === 1 ? alike[0] : takesOwnWords ? text : undefined;
  });
  if (!chosen.every((option) => option !== undefined) || chosen.length === 0) return undefined;
  if (kind === 'multi') return chosen;
  return chosen.length === 1 ? chosen[0] : undefined;
}

export function rememberedAnswers(questions: Question[], decisions: Decision[]): Answer[] {
  if (decisions.length === 0) return [];
  const find = finderOf(decisions);
  return questions.flatMap((question): Answer[] => {
    const decision = latestFor(question, find);
    const answer = decision && !isAssent(decision.answer) ? fitted(decision, question) : undefined;
    if (!decision || answer === undefined) return [];
    const { note, date: decidedOn } = decision;
    const { id: questionId, text } = question;
    return [
      {
        questionId,
        question: text,
        answer,
        note,
        source: 'remembered',
        answeredAt: timestamp(),
        decidedOn,
      },
    ];
  });
}

/** The only ones that an inbox needs to be sent, in the file's order. */
export function fittingDecisions(questions: Question[], decisions: Decision[]): Decision[] {
  if (decisions.length === 0) return [];
  const find = finderOf(decisions);
  const latest = new Set(questions.map((question) => latestFor(question, find)));
  return decisions.filter((decision) => latest.has(decision));
}
