import { isListed } from './catalogue';
import { findOwner } from './nouns';
import { holds, isInside, type Passage, type Span } from './passage';
import type { Role, Subject } from './subject';
import { stem, stems } from './words';

/** Where a text names a subject. */
export interface Mention {
  subject: Subject;
  spans: Span[];
}

type SpanTest = (span: Span, mention: Mention) => boolean;

const MOST_SPANS = 20;

export const hasRole =
  (...roles: Role[]) =>
  ({ subject }: { subject: Subject }): boolean =>
    roles.includes(subject.role);

/** What a task is about, as opposed to what it runs on. */
export const isDomain = hasRole('product', 'job', 'feature', 'change');

const liesWithin = (spans: Span[], others: Span[]): boolean =>
  spans.every(({ start, end }) => others.some((span) => span.start < end && start < span.end));

export const firstAt = ({ spans }: Mention): number => spans[0]?.start ?? 0;

/** The mentions with only the places that pass a test, in the text's order. */
export function keepSpans(mentions: Mention[], test: SpanTest): Mention[] {
  return mentions
    .map((mention) => ({ ...mention, spans: mention.spans.filter((span) => test(span, mention)) }))
    .filter(({ spans }) => spans.length > 0)
    .sort((first, second) => firstAt(first) - firstAt(second));
}

export function findMentions(catalogue: Subject[], text: Passage, byHints = false): Mention[] {
  const field = byHints ? 'hintedBy' : 'raisedBy';
  const mentions = catalogue
    .map((subject) => ({ subject, spans: text.findAffirmed(subject[field]).slice(0, MOST_SPANS) }))
    .filter(({ subject, spans }) => spans.length > 0 && !text.affirms(subject.unless))
    .filter(({ subject }) => !subject.when || text.affirms(subject.when));
  // In "bug tracker" and "stock photo" the longer phrase says what the shorter one means.
  return keepSpans(mentions, (span, mention) =>
    mentions
      .filter(isDomain(mention) ? isDomain : hasRole(mention.subject.role))
      .every(({ spans }) => !spans.some((other) => isInside(span, other))),
  );
}

/** Whether a subject's own questions have a word. */
export function speaksOf({ nouns, items, hintedBy, decisions }: Subject, word: string): boolean {
  const wording = decisions.flatMap(({ text, options }) => [text, ...options]);
  return stems([nouns, items, hintedBy, ...wording].join(' ')).has(stem(word));
}

/** A word such as "system" or "tips", which leaves the words before it to say what is meant. */
const isHollow = (key = ''): boolean => isListed('programs', key) || isListed('hollow-heads', key);

/** Whether a span says what a name is: "export" in "CSV export button", but not in "export path". */
export const heads = (task: Passage, span: Span, name: Span): boolean =>
  liesWithin([span], [name]) &&
  task.words.slice(span.end, name.end).every(({ key }) => isHollow(key));

/** A site for a "chess club" is no game, and one that explains "tax brackets" keeps no accounts. */
function isInPassing(task: Passage, span: Span, subject: Subject): boolean {
  if (subject.role !== 'product') return false;
  const owner = findOwner(task);
  if (owner && holds(owner, span.end - 1)) {
    const head = task.at(owner.end - 1);
    const isItsBusiness = span.end === owner.end - 1 && /^(?:company|business|chain)$/.test(head);
    const isTrade = span.end < owner.end && !isItsBusiness && !speaksOf(subject, head);
    return subject.backOffice === true || isTrade;
  }
  const { end } = task.nameAt(span.start);
  // After a verb ("to sell candles") comes its object.
  const isVerb = /^(?:to|can|that|for)$/.test(task.at(span.start - 1));
  const earlier = task.words.slice(Math.max(0, span.start - 20), span.start);
  const followsProgram = earlier.some(({ key }) => isListed('programs', key));
  if (isVerb || !followsProgram || span.end - span.start > 1 || end <= span.end) return false;
  const rest = task.words.slice(span.end, Math.min(end, span.end + 4));
  return !rest.some(({ key, plain }) => isHollow(key) || speaksOf(subject, plain));
}

/** "Travel" in "a travel blog" and in "a blog about travel". */
function isThemeOf(task: Passage, { start, end }: Span, host: Mention): boolean {
  if (host.spans.some((span) => span.start === end)) return task.words[end]?.after === 'space';
  return start > firstAt(host) && task.before(start, 4).some((word) => isListed('theming', word));
}

/** What a new program or a chore is about, the likeliest first. */
export function rankDomains(mentions: Mention[], task: Passage, favoured: Role): Mention[] {
  const suits = ({ subject }: Mention): boolean => {
    if (subject.role === 'job') return favoured === 'job' || !mentions.some(hasRole(favoured));
    return favoured !== 'job' || (subject.scriptable === true && !mentions.some(hasRole('job')));
  };
  const named = mentions.filter(hasRole('product', 'job', 'feature')).filter(suits);
  const meant = keepSpans(named, (span, { subject }) => !isInPassing(task, span, subject));
  const hosts = meant.filter(({ subject }) => subject.anyTheme);
  const isTheme: SpanTest = (span, one) =>
    hasRole('product')(one) && hosts.some((host) => host !== one && isThemeOf(task, span, host));
  const fitting = keepSpans(meant, (span, one) => !isTheme(span, one));
  const likelihood = (mention: Mention): number => {
    const { role } = mention.subject;
    const fit = role === favoured ? 2 : role === 'feature' ? 0 : 1;
    // Earlier mentions rank higher. A job is named by the task's verb, so only its position counts.
    const lateness = Math.min(1.5, firstAt(mention) / 8);
    const words = mention.spans.reduce((sum, { start, end }) => sum + end - start, 0);
    const evidence = role === 'job' ? 0 : Math.min(3, words) / 3;
    // In "restaurant booking" the last word says what is built.
    const isHead =
      role === 'product' && fitting.some(({ spans }) => spans[0]?.end === firstAt(mention));
    return fit - lateness + evidence + (isHead ? 0.3 : 0);
  };
  const [lead, ...rest] = fitting.toSorted((one, other) => likelihood(other) - likelihood(one));
  // A shop asks about search in its own words, so the general subject isn't needed as well.
  const covered = lead?.subject.decisions.flatMap(({ about }) => task.find(about)) ?? [];
  const further = rest.filter((mention) => {
    const before = task.before(firstAt(mention), 4).reverse().join(' ');
    if (hasRole('feature')(mention) && liesWithin(mention.spans, covered)) return false;
    if (liesWithin(mention.spans, lead?.spans ?? [])) return false;
    return hasRole('job')(mention)
      ? /\b(?:and|then)$/.test(before)
      : !/\bfor (?:an?|our|my|the)\b/.test(before);
  });
  return lead ? [lead, ...further] : [];
}
