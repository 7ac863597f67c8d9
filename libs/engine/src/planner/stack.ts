import type { Fact } from '@askfirst/protocol';
import { CATALOGUE, isListed, listed, NONE, splitPhrases, type StackTopic } from './catalogue';
import { isInside, type Passage, type Span } from './passage';
import type { Draft } from './types';

export interface StackReading {
  stated: Fact[];
  /** A question for each technology that the task leaves without naming its successor. */
  departures: Draft[];
}

/** The word that tells "in React" from the verb is no part of the name. */
const LEAD = /^(?:in|on|to|a|with|using|use|from|via|through)\s+/i;

/** The word that governs a span: "replace" in "replace our old Jest". */
const governor = (task: Passage, { start }: Span): string =>
  task.before(start, 4).find((word) => !isListed('before-technologies', word)) ?? '';

const standsAlone = (task: Passage, { end }: Span): boolean =>
  task.words[end]?.after !== 'space' ||
  /^(?:to|with|for|in|and|by|from|provider)$/.test(task.at(end));

function isLeft(task: Passage, span: Span, isMoving: boolean): boolean {
  // "From Python 2 to 3" keeps Python.
  if (/^(?:[a-z]+ )?\d[\d ]* to \d/.test(task.plain(span.end, 6))) return false;
  const word = /^(?:from|off)$/.test(task.at(span.start)) ? 'from' : governor(task, span);
  if (word === 'from' || word === 'off') return isMoving;
  // "Drop the MySQL table" leaves a table, and "drop MySQL" leaves MySQL.
  return isListed('leaving', word) && (standsAlone(task, span) || word === 'instead');
}

function departure({ topic, askedAs, values }: StackTopic, from: string): Draft {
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

/** The technologies that a task chooses, and those that it means to leave. */
export function readStack(task: Passage, facts: Fact[]): StackReading {
  const reading: StackReading = { stated: [], departures: [] };
  const isMoving = task.affirms(listed('moving'));
  // "Postgres or MySQL" and "like Django" choose nothing.
  const isChosen = (span: Span): boolean =>
    task.at(span.end) !== 'or' && !/^(?:or|like|unlike|than|maybe)$/.test(governor(task, span));
  for (const stackTopic of CATALOGUE.technologies) {
    const { topic, values, askedAs } = stackTopic;
    const current = facts.find((fact) => fact.topic === topic)?.value;
    const isReplaced = task
      .findAffirmed(askedAs)
      .some((span) => standsAlone(task, span) && isListed('replacing', governor(task, span)));
    let from = isReplaced ? current : undefined;
    const found = Object.entries(values).flatMap(([value, phrases]) => {
      const spans = task
        .find(phrases)
        .filter(({ start }) => task.words[start]?.negated === (value === NONE));
      if (value !== NONE && spans.some((span) => isLeft(task, span, isMoving))) from = value;
      const span = spans.find((one) => value === NONE || isChosen(one));
      return span && value !== from ? [{ value, span }] : [];
    });
    // "React Native" states one framework, not two.
    for (const { value, span } of found) {
      if (found.some((other) => isInside(span, other.span))) continue;
      const quote = value === NONE ? task.quoteDenial(span) : task.quote(span).replace(LEAD, '');
      reading.stated.push({ topic, value, evidence: `task: ${quote}` });
    }
    if (from && found.length === 0) reading.departures.push(departure(stackTopic, from));
  }
  return reading;
}
