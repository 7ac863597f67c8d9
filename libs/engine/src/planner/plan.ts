import { type Answer, DEFAULT_MAX_QUESTIONS, type Fact, type Question } from '@askfirst/protocol';
import {
  type Candidate,
  closingQuestion,
  departureQuestion,
  type Draft,
  findCandidates,
  type Situation,
} from './candidates';
import { isEnglish } from './english';
import { Knowledge } from './knowledge';
import { findOpenPoints } from './open-points';
import { Passage } from './passage';
import { isDomain } from './mentions';
import { type Raised, raiseFromAnswers, raiseSubjects } from './raise';
import { isStackTopic, repeatCheck, settledCheck } from './settled';
import { readShape, type Shape } from './shape';
import { taskFact } from './stack';
import type { Subject } from './subject';

export interface PlanRequest {
  taskDescription: string;
  facts?: Fact[];
  maxQuestions?: number;
  /** For a follow-up round: the questions so far, and their answers. */
  asked?: Question[];
  answers?: Answer[];
}

export interface Plan {
  questions: Draft[];
  /** The given facts that bear on the task, and what the task itself states. */
  known: Fact[];
  warnings: string[];
  /** The task is clear enough to start. */
  ready: boolean;
  /** `general` if the planner knows nothing of the subject. */
  fit: 'matched' | 'general';
  /** The sentences that the task marks as undecided, as written. */
  openPoints: string[];
  /** Whether the task, a fact or an earlier round already answers a question, whoever wrote it. */
  isSettled(draft: Draft): boolean;
}

const ENGLISH_ONLY =
  "The task doesn't look like English, and the offline planner is English-only, so its questions may miss the point.";
const MOST_IF_READY = 2;
/** Work cannot start without these: the leading subject's first four decisions, and their peers. */
const ESSENTIAL_SCORE = 0.72;
const MOST_ROUNDS = 4;
/** How much of an answer is read. One may be a pasted log of a million characters. */
const ANSWER_CHARACTERS = 5000;

function readSituation({
  taskDescription,
  facts = [],
  asked = [],
  answers = [],
}: PlanRequest): Situation {
  const topics = new Map(asked.map(({ id, topic }) => [id, topic]));
  const given = answers.flatMap(({ questionId, answer, note = '' }) => {
    if (answer === null) return [];
    const text = `${[answer].flat().join('\n')}\n${note}`.slice(0, ANSWER_CHARACTERS);
    return [[topics.get(questionId) ?? questionId, text] as const];
  });
  // An accent stored as a mark of its own, as macOS does, would split its word.
  const task = new Passage(taskDescription.normalize());
  const answered = new Passage(
    given
      .map(([, text]) => text)
      .join('\n')
      .normalize(),
  );
  return {
    task,
    answers: answered,
    answersByTopic: new Map(given),
    knowledge: new Knowledge(task, answered, facts),
  };
}

function isReady([lead]: Raised[], candidates: Candidate[], shape: Shape): boolean {
  if (!lead) return false;
  if (lead.subject.small || lead.subject.role === 'edit') return true;
  const essential = candidates.filter(({ score }) => score >= ESSENTIAL_SCORE);
  const open = essential.filter(({ isSettled }) => !isSettled).length;
  const isSmall = shape.isPrecise && lead.subject.role !== 'product' && shape.newFrom === undefined;
  if (isSmall && (lead.subject.role === 'job' || lead.subject.role === 'change')) return true;
  const leavesLittle = candidates.filter(({ isSettled }) => !isSettled).length <= MOST_IF_READY;
  if (shape.code.size > 0 && leavesLittle) return true;
  if (isSmall && lead.subject.role === 'feature') return open < essential.length;
  const mostOpen = lead.subject.role === 'product' ? 0 : 1;
  return isDomain(lead) && open <= mostOpen && essential.length - open >= 2;
}

/** After the first round: what the answers raise, and the stack and the look if they had to wait. */
function followUps(candidates: Candidate[], fromAnswers: Raised[]): Candidate[] {
  return candidates.filter(
    ({ subject, decision, rank }) =>
      decision.after ||
      subject.role === 'stack' ||
      (subject.role === 'platform' && rank === 0) ||
      fromAnswers.some((raised) => raised.subject === subject),
  );
}

/** The first `count` that repeat neither each other nor an earlier round. */
function distinct(drafts: Draft[], asked: Question[], count: number): Draft[] {
  const chosen: Draft[] = [];
  const wasAsked = repeatCheck(asked);
  for (const draft of drafts) {
    if (chosen.length >= count) break;
    const sharesTopic = [...asked, ...chosen].some(({ topic }) => topic && topic === draft.topic);
    if (!sharesTopic && !wasAsked(draft) && !repeatCheck(chosen)(draft)) chosen.push(draft);
  }
  return chosen;
}

function knownFacts(candidates: Candidate[], { knowledge }: Situation, shape: Shape): Fact[] {
  const raised = candidates.flatMap(({ draft }) => [draft.topic ?? '', draft.text]);
  const remarks: Fact[] = [];
  for (const { subject, decision, fact, isAside } of candidates) {
    if (!fact || isAside || subject.role === 'fallback' || isStackTopic(decision.topic)) continue;
    const { value, quote, rulesOut } = fact;
    const isListed = [...knowledge.stated, ...remarks].some(({ evidence }) =>
      evidence.includes(quote),
    );
    // "No login" answers who shares a list, but it is no fact about sharing.
    if (!isListed) remarks.push(taskFact(rulesOut ? 'left-out' : decision.topic, value, quote));
  }
  return [
    ...knowledge.relevantFacts(raised, shape.newFrom !== undefined),
    ...knowledge.stated,
    ...remarks,
  ];
}

export function plan(catalogue: Subject[], request: PlanRequest): Plan {
  const { maxQuestions = DEFAULT_MAX_QUESTIONS, asked = [] } = request;
  const { points, decided } = findOpenPoints(request.taskDescription);
  const situation = readSituation({ ...request, taskDescription: decided });
  const { task, knowledge } = situation;
  const shape = readShape(task);
  const fromTask = raiseSubjects(catalogue, task, shape);
  const fromAnswers = raiseFromAnswers(catalogue, situation.answers, fromTask);
  const raised = [...fromTask, ...fromAnswers];
  const grasp = raised.some(isDomain) ? 'familiar' : shape.isBare ? 'bare' : 'unfamiliar';
  const candidates = findCandidates(raised, situation, grasp);
  const open = candidates
    .filter(({ isSettled, isAside }) => !isSettled && !isAside)
    .sort((first, second) => second.score - first.score);
  const departures = knowledge.departures.map(departureQuestion);
  const draftsOf = (chosen: Candidate[]): Draft[] => [
    ...points.map(({ question }) => question),
    ...departures,
    ...chosen.map(({ draft }) => draft),
  ];

  let questions: Draft[];
  let ready: boolean;
  if (asked.length === 0) {
    ready = points.length + departures.length === 0 && isReady(fromTask, candidates, shape);
    questions = distinct(
      draftsOf(open),
      [],
      ready ? Math.min(MOST_IF_READY, maxQuestions) : maxQuestions,
    );
    if (questions.length === 0) [questions, ready] = [[closingQuestion(task)], true];
  } else {
    const goesOn =
      situation.answersByTopic.size > 0 &&
      asked.length < MOST_ROUNDS * Math.max(maxQuestions, DEFAULT_MAX_QUESTIONS);
    questions = goesOn ? distinct(draftsOf(followUps(open, fromAnswers)), asked, maxQuestions) : [];
    ready = questions.length === 0 && situation.answersByTopic.size > 0;
  }

  return {
    questions,
    known: knownFacts(candidates, situation, shape),
    warnings: isEnglish(task) ? [] : [ENGLISH_ONLY],
    ready,
    fit: raised.every(({ subject }) => subject.role === 'fallback') ? 'general' : 'matched',
    openPoints: points.map(({ sentence }) => sentence),
    isSettled: settledCheck({ task, knowledge, candidates, asked }),
  };
}
