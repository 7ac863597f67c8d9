import type { Draft } from './types';

/** Something that the task's author marked as undecided. */
export interface OpenPoint {
  /** The sentence that holds the mark, as written. */
  sentence: string;
  question: Draft;
}

const MARK =
  /\[NEEDS[ _-]CLARIFICATION\b:?(?<asked>(?:[^[\]]|\[[^[\]]{0,200}\]){0,2000})\]|(?<![\w./-])(?:TBD(?![\w/-]|\.\w)|(?<todo>TODO(?:\([^()\n]{0,40}\))?\*{0,2}:\s{0,9}))/gi;
/** Fenced and inline code, short quotations, and the comments of pasted code. */
const QUOTED =
  /(```|~~~)[^]*?(?:\1|$)|`[^`\n]{1,300}`|["“][^"“”\n]{1,80}["”]|(?<!\w)'[^'\n]{1,80}'(?!\w)|(?<![^\s;])(?:\/\/|\/\*|#(?= ?TODO)).*/g;
/** After one of these the mark is spoken of: "remove every TBD", "the label shows TBD". */
const SPEAKS_OF =
  /\b(?:the|an?|all|any|each|every|no|my|this|these|those|with|word|text|string|(?:show|display|print|say|read|return|render|remove|replace|delete|find|contain)(?:s|ing)?) $|\b(?:if|when|whose) (?:\S+ ){1,4}$/i;
const SENTENCE_END = /[.!?](?=\s|$)|[\r\n]/g;
const REACH = 300;
const MOST_POINTS = 50;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();
const blank = (text: string): string => ' '.repeat(text.length);

function wording(lead: string, asked: string, sentence: string): string {
  if (!asked) return sentence.endsWith('?') ? sentence : `“${sentence}” What is your decision?`;
  const context = tidy(lead).replace(/[\s:,(–—-]+$/, '');
  return `${context ? `${context}: ` : ''}${asked}${asked.includes('?') ? '' : '?'}`;
}

/** The marked points, and the task without what they only propose, which must not count as said. */
export function findOpenPoints(task: string): { points: OpenPoint[]; decided: string } {
  const prose = task.replace(QUOTED, (quoted) => '_'.repeat(quoted.length));
  const points = new Map<string, OpenPoint>();
  let [decided, readTo] = ['', 0];
  for (const { index, 0: mark, groups: { asked, todo } = {} } of prose.matchAll(MARK)) {
    if (index < readTo) continue;
    const before = prose.slice(Math.max(readTo, index - REACH), index).split(SENTENCE_END);
    const start = index - (before.at(-1) ?? '').length;
    const lead = task.slice(start, index).replace(/^[\s>|*•#-]*(?:\d+[.)] )?/, '');
    // In lower case, "todo:" is a mark only where a sentence starts.
    if (!asked && (SPEAKS_OF.test(lead) || (todo && lead && !todo.startsWith('TODO')))) continue;

    const markEnd = index + mark.length;
    const rest = prose.slice(markEnd, markEnd + REACH);
    const stop = rest.search(/[.!?](?=\s|$)|[\r\n]|$/);
    const next = rest.search(/\[NEEDS|[,;][^,;]*\bTBD\b|$/i);
    const end = markEnd + Math.min(next, stop + Number(/[.!?]/.test(rest[stop] ?? '')));
    const sentence = (lead + task.slice(index, end)).replace(/^[\s,;]+/, '').trim();
    const inside = asked ? tidy(task.slice(markEnd - 1 - asked.length, markEnd - 1)) : '';
    const text = wording(lead, inside, tidy(sentence.replace(/<!--|-->|\*\*|\|$/g, '')));
    const why = 'The task marks this as undecided.';
    const question: Draft = { text, category: 'scope', kind: 'text', options: [], why };
    if (points.size < MOST_POINTS) points.set(text, { sentence, question });

    // "Postgres or MySQL, TBD" chooses neither.
    const kept = task.slice(start, index).replace(/\S{1,40} or \S{1,40}/g, blank);
    decided += `${task.slice(readTo, start)}${kept}\n${asked ? task.slice(markEnd, end) : ''}\n`;
    readTo = end;
  }
  return { points: [...points.values()], decided: decided + task.slice(readTo) };
}
