import type { Fact } from '@askfirst/protocol';
import type { Passage, Span } from './passage';
import { NONE, STACK_TOPICS, type StackTopic } from './technologies';
import { wordSet } from './words';

/** A technology that the task sets out to replace, without naming its successor. */
export interface Departure {
  stackTopic: StackTopic;
  /** What is in use now. */
  from: string;
}

export interface StackReading {
  stated: Fact[];
  departures: Departure[];
}

const MOVING =
  'move, moving, migrat*, switch*, port, porting, convert*, rewrit*, away, get off, transition*';
const LEAVING = wordSet('replace replacing drop ditch abandon remove swap instead rid stop');
const CHANGING = wordSet('replace replacing switch change swap different another new');
const SKIPPED = wordSet('the our my a of out using current existing old to');

/** The word that tells "in React" from the verb is no part of the name. */
const LEAD = /^(?:in|on|to|a|with|using|use|from|via|through)\s+/i;

export function taskFact(topic: string, value: string, quote: string): Fact {
  return { topic, value, evidence: `task: ${quote}` };
}

/** The word that governs a span: "replace" in "replace our old Jest". */
function governor(task: Passage, { start }: Span): string {
  return task.before(start, 4).find(({ plain }) => !SKIPPED.has(plain))?.plain ?? '';
}

function isLeft(task: Passage, span: Span, isMoving: boolean): boolean {
  const [opening, next] = [task.words[span.start]?.plain, task.words[span.end]?.plain];
  // "From Python 2 to 3" keeps Python.
  if (
    /^\d[\d ]* to \d/.test(
      task.words
        .slice(span.end, span.end + 5)
        .map(({ plain }) => plain)
        .join(' '),
    )
  )
    return false;
  const word = opening === 'from' || opening === 'off' ? opening : governor(task, span);
  if (word === 'from' || word === 'off') return isMoving;
  // "Drop the MySQL table" leaves a table, and "drop MySQL" leaves MySQL.
  const standsAlone =
    task.words[span.end]?.after !== 'space' || /^(?:with|for|in|and|by|from)$/.test(next ?? '');
  return LEAVING.has(word) && (standsAlone || word === 'instead');
}

function readTopic(task: Passage, stackTopic: StackTopic, facts: Fact[]): StackReading {
  const { topic, values, askedAs } = stackTopic;
  const isMoving = task.affirms(MOVING);
  const stated = new Map<number, Fact & Span>();
  let from: string | undefined;

  for (const [value, phrases] of Object.entries(values)) {
    const spans = task.find(phrases).filter(({ start }) => {
      return task.words[start]?.negated === (value === NONE);
    });
    const kept = spans.find((span) => value === NONE || !isLeft(task, span, isMoving));
    if (spans.some((span) => value !== NONE && isLeft(task, span, isMoving))) from = value;
    else if (kept) {
      const quote = value === NONE ? task.remarkAround(kept) : task.quote(kept).replace(LEAD, '');
      stated.set(kept.start, { ...taskFact(topic, value, quote), ...kept });
    }
  }

  // "React Native" states one framework, not two.
  const found = [...stated.values()];
  const whole = found.filter(
    (one) =>
      !found.some(
        (other) => other.start >= one.start && other.start < one.end && other.end > one.end,
      ),
  );
  const asksForChange = task.findAffirmed(askedAs).some((span) => {
    const endsThere =
      task.words[span.end]?.after !== 'space' ||
      /^(?:to|with|for|provider)$/.test(task.words[span.end]?.plain ?? '');
    return endsThere && CHANGING.has(governor(task, span));
  });
  const current = facts.find((fact) => fact.topic === topic)?.value;
  const successors = whole.filter(({ value }) => !asksForChange || value !== current);
  if (asksForChange) from ??= current;
  return {
    stated: successors.map(({ value, evidence }) => ({ topic, value, evidence })),
    departures: from && successors.length === 0 ? [{ stackTopic, from }] : [],
  };
}

/** The technologies that a task chooses, and those that it means to leave. */
export function readStack(task: Passage, facts: Fact[]): StackReading {
  if (task.words.length === 0) return { stated: [], departures: [] };
  const readings = STACK_TOPICS.map((stackTopic) => readTopic(task, stackTopic, facts));
  return {
    stated: readings.flatMap(({ stated }) => stated),
    departures: readings.flatMap(({ departures }) => departures),
  };
}
