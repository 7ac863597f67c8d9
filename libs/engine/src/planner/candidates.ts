import type { Knowledge } from './knowledge';
import { hasRole, isDomain } from './mentions';
import { findItems, slotFiller } from './nouns';
import { Passage } from './passage';
import type { Raised } from './raise';
import { findReworded } from './reworded';
import { findStatement, type Statement } from './stated';
import type { Subject, SubjectQuestion } from './subject';
import type { Draft } from './types';
import { contentWords } from './words';

/** A question that the task raises, worded for it. */
export interface Candidate extends Statement {
  draft: Draft;
  subject: Subject;
  question: SubjectQuestion;
  /** What a remembered answer to it may be filed under. */
  names: string[];
  /** Its place among its subject's questions. */
  rank: number;
  score: number;
  /** Too detailed to ask, because the task only touches on its subject. */
  isAside: boolean;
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

/** Each of a subject's questions weighs this share of the one before. */
const DECAY = 0.9;
const isLasting = hasRole('product', 'platform', 'stack');

/** Ties a one-off answer to its task. Decisions files store it, so its form must not change. */
function taskLabel(task: Passage): string {
  const words = contentWords(task.text);
  const label = words.slice(0, 5).map((word) => word.slice(0, 20));
  let hash = 0;
  for (const letter of words.join(' ')) hash = (hash * 31 + letter.charCodeAt(0)) >>> 0;
  return [...label, ...(words.length > label.length ? [hash.toString(36)] : [])].join('-');
}

export function findCandidates(raised: Raised[], known: Situation, isBare: boolean): Candidate[] {
  const { task, answers, answersByTopic, knowledge } = known;
  const familiarity = raised.some(isDomain) ? 'familiar' : isBare ? 'bare' : 'unfamiliar';
  const [items, label] = [findItems(task), taskLabel(task)];
  const isStated = (phrases?: string): boolean =>
    [task, answers, knowledge.values].some((text) => text.affirms(phrases));

  const candidates = raised.flatMap(({ subject, strength, depth = Infinity }) => {
    const fill = slotFiller(subject, task);
    const topicOf = ({ topic, text, lasting }: SubjectQuestion): string => {
      if (!lasting && !isLasting({ subject })) return `${topic}:${label}`;
      return items && text.includes('{items}') ? `${topic}:${items.replaceAll(' ', '-')}` : topic;
    };
    const applies = ({ when, unless, onlyIf, after }: SubjectQuestion): boolean => {
      if (isStated(unless) || (onlyIf && !onlyIf.includes(familiarity))) return false;
      const earlier = subject.decisions.find(({ topic }) => topic === after);
      if (!earlier) return !when || isStated(when);
      const answer = answersByTopic.get(topicOf(earlier));
      return answer !== undefined && (!when || new Passage(answer).affirms(when));
    };

    return subject.decisions.filter(applies).map((question, rank): Candidate => {
      const { options, multiple, recommended, category = 'features' } = question;
      const [topic, text] = [topicOf(question), fill(question.text)];
      const draft: Draft = {
        text,
        category,
        kind: options.length === 0 ? 'text' : multiple ? 'multi' : 'single',
        options: options.map(fill),
        why: fill(question.why),
        ...(recommended && { recommended: fill(recommended) }),
        topic,
      };
      const statement = findStatement(task, question, subject);
      // A typed answer holds for this task only: the next bug gets the same question anew.
      const names = topic.includes(':') && options.length === 0 ? [topic] : [topic, text];
      // Naming a framework or a test runner leaves no choice of language: Django is Python.
      const deciders = topic === 'language' ? [...names, 'framework', 'test-runner'] : names;
      const isAnswered = (statement ?? findStatement(answers, question, subject)) !== undefined;
      const isSettled = isAnswered || deciders.some((name) => knowledge.has(name));
      const isWanted = task.affirms(question.about);
      const score = question.after ? 1 : strength * DECAY ** (isWanted ? Math.min(rank, 1) : rank);
      const isAside = rank >= depth && !question.after && !isWanted;
      return { draft, subject, question, names, rank, score, isAside, isSettled, ...statement };
    });
  });
  // stack.ts handles technologies, and a general question would match almost any sentence.
  const specific = candidates.filter((one) => isDomain(one) || hasRole('platform')(one));
  const answered = findReworded(task, specific);
  return candidates.map((one) => (answered.has(one.question) ? { ...one, isSettled: true } : one));
}
