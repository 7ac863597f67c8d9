import { isListed, pattern } from './catalogue';
import { isInside, type Passage, type Span } from './passage';
import type { Subject, SubjectQuestion } from './subject';

/** How a text answers a question. */
export interface Statement {
  /** Set only if the words read as a fact alone: a value, an option by name, or "no reviews". */
  fact?: { value: string; quote: string; rulesOut?: true };
}

/** Where a text chooses an option by name. */
function findOption(text: Passage, option: string, raising: Span[]): Span | undefined {
  if (isListed('empty-options', option.toLowerCase()) || option.includes(',')) return undefined;
  return text.findAffirmed(option.toLowerCase()).find((span) => {
    // "On this branch" says where the work is, and "dark mode" what; neither chooses an option.
    const points = text.is('definite', span.start) && text.is('placing', span.start - 1);
    return !points && !raising.some((other) => isInside(span, other));
  });
}

/** Whether a text answers a question in the catalogue's words, or with a value. */
export function findStatement(
  text: Passage,
  question: SubjectQuestion,
  subject: Subject,
): Statement | undefined {
  const { settledBy, settledByValue = [], about, options, multiple } = question;
  for (const kind of settledByValue) {
    const value = pattern(kind, 'i').exec(text.text)?.[0];
    // "Red" is as likely the wine's colour as the page's.
    if (value) return kind === 'colour' ? {} : { fact: { value, quote: value } };
  }
  const phrases = [...text.find(about), ...text.find(settledBy)];
  const denied = phrases.find(({ start }) => text.words[start]?.negated);
  if (denied) {
    const quote = text.quoteDenial(denied);
    return { fact: { value: quote, quote, rulesOut: true } };
  }

  const raising = text.find(subject.raisedBy).slice(0, 20);
  const chosen = options.flatMap((option) => {
    const span = findOption(text, option, raising);
    return span ? [{ option, quote: text.quote(span) }] : [];
  });
  // One item of a list is seldom the whole list.
  const fewest = multiple && !text.affirms('only') ? 2 : 1;
  if (chosen.length < fewest && !text.affirms(settledBy)) return undefined;
  if (chosen.length === 0 || (chosen.length > 1 && !multiple)) return {};
  const join = (field: 'option' | 'quote'): string => chosen.map((one) => one[field]).join(', ');
  return { fact: { value: join('option'), quote: join('quote') } };
}
