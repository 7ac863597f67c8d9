import { DEFAULT_MAX_QUESTIONS, type Fact } from '@askfirst/protocol';
import { type Candidate, findCandidates, type Situation } from './candidates';
import { NONE } from './catalogue';
import { isForOneTask, Knowledge } from './knowledge';

import { findOpenPoints } from './open-points';
import { Passage } from './passage';
import { raiseByName, raiseFromAnswers, raiseSubjects } from './raise';
import { readRequest, type Request } from './request';
import { isDecided, isStackTopic, repeats } from './settled';
import { isSmallEdit } from './small-edit';
import type { Subject } from './subject';
import type { Draft, Plan, PlanRequest } from './types';
import { isEnglish } from './words';

const ENGLISH_ONLY =
  "The task doesn't look like English, and the offline planner is English-only, so its questions may miss the point.";
const MOST_IF_GENERAL = 3;
const MOST_ROUNDS = 4;
/** How much of an answer is read. One may be a pasted log of a million characters. */
const ANSWER_CHARACTERS = 5000;

function readSituation(text: string, request: PlanRequest): Situation {
  const { facts = [], asked = [], answers = [] } = request;
  const topics = new Map(asked.map(({ id, topic }) => [id, topic]));
  const given = answers.flatMap(({ questionId, answer, note = '' }) => {
    const said = `${[answer].flat().join('\n')}\n${note}`.slice(0, ANSWER_CHARACTERS);
    return answer === null ? [] : [[topics.get(questionId) ?? questionId, said] as const];
  });
  // An accent stored as a mark of its own, as macOS does, would split its word.
  const task = new Passage(text.normalize());
  const answered = new Passage(given.map(([, said]) => said.normalize()).join('\n'));
  const knowledge = new Knowledge(task, answered, facts);
  return { task, answers: answered, answersByTopic: new Map(given), knowledge };
}

const openDrafts = (candidates: Candidate[]): Draft[] =>
  candidates
    .filter(({ isSettled, isAside }) => !isSettled && !isAside)
    .sort((first, second) => second.score - first.score)
    .map(({ draft }) => draft);

/** Those that repeat neither each other nor an earlier round. */
function distinct(drafts: Draft[], asked: Draft[], count: number): Draft[] {
  const chosen: Draft[] = [];
  for (const draft of drafts) {
    if (chosen.length >= count) break;
    const earlier = [...asked, ...chosen];
    const isRepeat = earlier.some(({ topic }) => topic === draft.topic) || repeats(draft, earlier);
    if (!isRepeat) chosen.push(draft);
  }
  return chosen;
}

function knownFacts(candidates: Candidate[], knowledge: Knowledge, request: Request): Fact[] {
  // In a change, "orders with no payment" describes a case and rules nothing out.
  const isNew = request.intent === 'make';
  const stated = knowledge.stack.stated.filter(({ value }) => isNew || value !== NONE);
  // In a report or a long description, a matching word or figure is as likely about something else.
  const isPlain = request.isShort && request.intent !== 'fault';
  for (const { question, fact, isAside } of isPlain ? candidates : []) {
    if (!fact || isAside || isStackTopic(question.topic)) continue;
    const { value, quote, rulesOut } = fact;
    if (stated.some(({ evidence }) => evidence.includes(quote))) continue;
    // "No login" answers who shares a list, but it is no fact about sharing.
    const topic = rulesOut ? 'left-out' : question.topic;
    stated.push({ topic, value, evidence: `task: ${quote}` });
  }
  const raised = candidates.flatMap(({ names }) => names);
  return [...knowledge.relevantFacts(raised, isNew), ...stated];
}

function byBearing(facts: Fact[], known: Fact[]): Fact[] {
  const given = new Set(facts);
  const bearing = known.filter((fact) => given.has(fact));
  return [...new Set([...bearing, ...facts.filter((fact) => !isForOneTask(fact))])];
}

/** The subject whose questions suit any task. A follow-up may ask what suits any such change. */
function generalSubject({ intent, isInCode, isShort }: Request, isFollowUp: boolean): string {
  if (isFollowUp && (isInCode || intent === 'add')) return isInCode ? 'small-edit' : 'new-feature';
  return isShort || intent === 'statement' ? 'unknown-work' : 'specification';
}

export function plan(catalogue: Subject[], planRequest: PlanRequest): Plan {
  const { taskDescription, maxQuestions = DEFAULT_MAX_QUESTIONS, asked = [] } = planRequest;
  const { points, decided } = findOpenPoints(taskDescription);
  const situation = readSituation(decided, planRequest);
  const { task, knowledge, answers, answersByTopic } = situation;
  const [request, isFollowUp] = [readRequest(task), asked.length > 0];
  const { isInCode, isBare } = request;
  const hasCode = !!planRequest.facts?.some(({ topic }) => topic === 'language');
  const fromTask = raiseSubjects(catalogue, request, hasCode);
  // In answers about existing code, a word such as "comments" names no feature, so they raise none.
  const mayRaise = !isInCode && (fromTask.length > 0 || isBare);
  const later = mayRaise ? raiseFromAnswers(catalogue, answers, fromTask) : [];
  const raised = [...fromTask, ...later];
  const candidates = findCandidates(raised, situation, isBare);

  // After the first round: what the answers raise, and the stack and the look if they had to wait.
  const isDue = ({ subject, question, rank }: Candidate): boolean =>
    !isFollowUp ||
    !!question.after ||
    subject.role === 'stack' ||
    (subject.role === 'platform' && rank === 0) ||
    later.some((one) => one.subject === subject);
  const { departures } = knowledge.stack;
  const own = [...departures, ...openDrafts(candidates.filter(isDue))];
  const isGeneral = own.length === 0 && (!isFollowUp || raised.length === 0);
  const fallback = raiseByName(catalogue, generalSubject(request, isFollowUp));
  const drafts = isGeneral ? openDrafts(findCandidates(fallback, situation, isBare)) : own;

  const isNew = ({ text }: Draft): boolean =>
    !knowledge.has(text) && !asked.some((one) => one.text === text);
  const marked = points.map(({ question }) => question).filter(isNew);
  const isSmall =
    points.length + departures.length === 0 && isSmallEdit(request, raised[0]?.subject);
  const mostAsked = MOST_ROUNDS * Math.max(maxQuestions, DEFAULT_MAX_QUESTIONS);
  const goesOn = isFollowUp ? answersByTopic.size > 0 && asked.length < mostAsked : !isSmall;
  const room = (isGeneral ? MOST_IF_GENERAL : maxQuestions) - marked.length;
  const questions = [...marked, ...distinct(drafts, asked, goesOn ? room : 0)];

  const known = knownFacts(candidates, knowledge, request);
  const settled = candidates.filter(({ isSettled }) => isSettled).map(({ draft }) => draft);
  return {
    questions: questions.slice(0, maxQuestions),
    known,
    facts: byBearing(planRequest.facts ?? [], known),
    warnings: isEnglish(task.words) ? [] : [ENGLISH_ONLY],
    ready: questions.length === 0 && (!isFollowUp || answersByTopic.size > 0),
    fit: isGeneral && !isSmall ? 'general' : 'matched',
    openPoints: points.map(({ sentence }) => sentence),
    isSettled: (draft) => isDecided(draft, knowledge, [...asked, ...settled]),
  };
}
