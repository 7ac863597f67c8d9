import type { Question } from '@askfirst/protocol';
import type { Knowledge } from './knowledge';
import { hasRole } from './mentions';
import { findItems, slotFiller } from './nouns';
import { Passage } from './passage';
import { splitPhrases } from './phrases';
import type { Raised } from './raise';
import { findAnswered } from './paraphrase';
import type { Departure } from './stack';
import { findStatement, type Statement } from './stated';
import type { Decision, Grasp, Subject } from './subject';
import { NONE } from './technologies';
import { contentWords, wordSet } from './words';

export type Draft = Omit<Question, 'id'>;

/** A decision that the task raises, worded for it. */
export interface Candidate {
  draft: Draft;
  subject: Subject;
  decision: Decision;
  /** Its place among its subject's decisions. */
  rank: number;
  score: number;
  /** Too fine a point of a subject that the task only touches. */
  isAside: boolean;
  /** What the task states about it, if that reads as a fact. */
  fact?: Statement['fact'];
  /** Answered by the task, a fact or an earlier answer. */
  isSettled: boolean;
}

export interface Situation {
  task: Passage;
  /** All the answers so far, as one text. */
  answers: Passage;
  answersByTopic: Map<string, string>;
  knowledge: Knowledge;
}

/** Each of a subject's decisions weighs this share of the one before. */
const DECAY = 0.9;
const LASTING_ROLES = wordSet('product platform stack');
const TOPIC_WORDS = 5;

/** Ties a one-off answer to its task: how to reproduce one bug says nothing of the next. */
function taskLabel(task: Passage): string {
  const words = contentWords(task.text);
  const label = words
    .slice(0, TOPIC_WORDS)
    .map((word) => word.slice(0, 20))
    .join('-');
  if (words.length <= TOPIC_WORDS) return label;
  let hash = 0;
  for (const letter of words.join(' ')) hash = (hash * 31 + letter.charCodeAt(0)) >>> 0;
  return `${label}-${hash.toString(36)}`;
}

export function findCandidates(raised: Raised[], situation: Situation, grasp: Grasp): Candidate[] {
  const { task, answers, answersByTopic, knowledge } = situation;
  const [items, label] = [findItems(task), taskLabel(task)];
  const isStated = (phrases?: string): boolean =>
    [task, answers, knowledge.values].some((text) => text.affirms(phrases));

  const candidates = raised.flatMap(({ subject, strength, depth = Infinity }) => {
    const fill = slotFiller(subject, task, items);
    const topicOf = ({ topic, text, lasting }: Decision): string => {
      if (!lasting && !LASTING_ROLES.has(subject.role)) return `${topic}:${label}`;
      return items && text.includes('{items}') ? `${topic}:${items.replaceAll(' ', '-')}` : topic;
    };
    const applies = ({ when, unless, onlyIf, after }: Decision): boolean => {
      if (isStated(unless) || (onlyIf && !onlyIf.includes(grasp))) return false;
      const earlier = subject.decisions.find(({ topic }) => topic === after);
      if (!earlier) return !when || isStated(when);
      const answer = answersByTopic.get(topicOf(earlier));
      return answer !== undefined && (!when || new Passage(answer).affirms(when));
    };

    return subject.decisions.filter(applies).map((decision, rank) => {
      const { options, multiple, recommended, category = 'features' } = decision;
      const [topic, text] = [topicOf(decision), fill(decision.text)];
      const draft: Draft = {
        text,
        category,
        kind: options.length === 0 ? 'text' : multiple ? 'multi' : 'single',
        options: options.map(fill),
        why: fill(decision.why),
        ...(recommended && { recommended: fill(recommended) }),
        topic,
      };
      const statement = findStatement(task, decision, subject);
      const isKnown = knowledge.has(topic) || knowledge.has(text) || knowledge.implies(topic);
      const isSettled =
        isKnown || (statement ?? findStatement(answers, decision, subject)) !== undefined;
      const isWanted = task.affirms(decision.about);
      const score = decision.after ? 1 : strength * DECAY ** (isWanted ? Math.min(rank, 1) : rank);
      return {
        draft,
        subject,
        decision,
        rank,
        score,
        isAside: rank >= depth && !decision.after && !isWanted,
        fact: statement?.fact,
        isSettled,
      };
    });
  });
  // The stack has its own reader, and a general question shares words with any remark.
  const answered = findAnswered(
    task,
    candidates.filter(hasRole('product', 'job', 'feature', 'change', 'platform')),
  );
  return candidates.map((one) => (answered.has(one.decision) ? { ...one, isSettled: true } : one));
}

/** The question for a task that leaves a technology and names no successor. */
export function departureQuestion({ stackTopic, from }: Departure): Draft {
  const { topic, askedAs, values } = stackTopic;
  const current = from.slice(0, 100);
  return {
    text: `Which ${splitPhrases(askedAs)[0]} should replace ${current}?`,
    category: topic === 'hosting' ? 'deployment' : 'tech_stack',
    kind: 'single',
    options: Object.keys(values)
      .filter((value) => value !== NONE && value !== from)
      .slice(0, 3),
    why: `The task leaves ${current} without naming what takes its place.`,
    topic,
  };
}

/** A first round always has a question; this one is for a task that leaves nothing open. */
export function closingQuestion(task: Passage): Draft {
  return {
    text: 'Is there anything that must not change, or any limit to keep to?',
    category: 'scope',
    kind: 'text',
    options: [],
    why: 'The rest is settled, and an unspoken limit is the likeliest cause of rework.',
    topic: `task-limits:${taskLabel(task)}`,
  };
}
