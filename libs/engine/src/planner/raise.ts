import type { Passage, Span } from './passage';
import type { Shape } from './shape';
import type { Role, Subject } from './subject';
import { wordSet } from './words';

export interface Raised {
  subject: Subject;
  /** From 0 to 1: how much of the task this subject is. */
  strength: number;
}

interface Mention {
  subject: Subject;
  spans: Span[];
}

/** The leading subject, the next, and so on. Any further ones are left out. */
const DOMAIN_STRENGTHS = [1, 0.86, 0.74, 0.62];
const PLATFORM_STRENGTH = 0.6;
const IMPLIED_STRENGTH = 0.5;
const MOST_SPANS = 20;
const OWNERS = wordSet('my our the this existing');
const PLACING = wordSet('to in on into of from for');

const is =
  (...roles: Role[]) =>
  ({ subject }: { subject: Subject }): boolean =>
    roles.includes(subject.role);
export const isDomain = is('product', 'job', 'feature', 'change');
const firstAt = ({ spans }: Mention): number => spans[0]?.start ?? 0;

function findMentions(
  catalogue: Subject[],
  text: Passage,
  field: 'raisedBy' | 'hintedBy',
): Mention[] {
  const mentions = catalogue
    .map((subject) => ({ subject, spans: text.findAffirmed(subject[field]).slice(0, MOST_SPANS) }))
    .filter(({ spans }) => spans.length > 0)
    .filter(
      ({ subject }) =>
        !text.affirms(subject.unless) && (!subject.when || text.affirms(subject.when)),
    );

  // In "bug tracker" and "stock photo" the longer phrase says what the shorter one means.
  const all = mentions.filter(isDomain).flatMap(({ spans }) => spans);
  const isInsideLonger = ({ start, end }: Span): boolean =>
    all.some(
      (other) => other.start <= start && other.end >= end && other.end - other.start > end - start,
    );
  return mentions
    .map((mention) =>
      isDomain(mention)
        ? { ...mention, spans: mention.spans.filter((span) => !isInsideLonger(span)) }
        : mention,
    )
    .filter(({ spans }) => spans.length > 0);
}

/** "To my shop" says where a change goes, not what it is. */
function isSetting(task: Passage, { start }: Span): boolean {
  const lead = task.before(start, 4).map(({ plain }) => plain);
  return lead.some((word, index) => OWNERS.has(word) && PLACING.has(lead[index + 1] ?? ''));
}

/** Keeps the mentions that fit this sort of request, and puts the likeliest first. */
function chooseDomains(
  mentions: Mention[],
  task: Passage,
  shape: Shape,
  isScript: boolean,
): Mention[] {
  const changes = mentions
    .filter(is('change'))
    .filter((mention) => firstAt(mention) < (shape.newFrom ?? Infinity));
  if (changes.length > 0)
    return changes.sort((first, second) => firstAt(first) - firstAt(second)).slice(0, 2);

  let others = mentions.filter(is('product', 'job', 'feature'));
  if (shape.isAddition)
    others = others.filter(({ spans }) => spans.some((span) => !isSetting(task, span)));
  const favoured: Role = isScript ? 'job' : shape.isAddition ? 'feature' : 'product';
  if (others.some(is(favoured))) {
    const rival = favoured === 'job' ? 'product' : 'job';
    others = others.filter(({ subject }) => subject.role !== rival);
  }
  const weight = (mention: Mention): number =>
    (mention.subject.role === favoured ? 2 : 0) +
    Math.min(
      3,
      mention.spans.reduce((words, { start, end }) => words + end - start, 0),
    ) /
      2 -
    Math.min(1.5, firstAt(mention) / 10);
  return others.sort((first, second) => weight(second) - weight(first));
}

function withImplied(catalogue: Subject[], raised: Raised[]): Raised[] {
  const all = [...raised];
  // The loop also visits what it appends, so that an implied subject may imply others.
  for (const { subject } of all) {
    for (const implied of catalogue.filter(({ name }) => subject.implies?.includes(name))) {
      if (!all.some((one) => one.subject === implied))
        all.push({ subject: implied, strength: IMPLIED_STRENGTH });
    }
  }
  return all;
}

/** The subjects that a task is about, the strongest first. Never empty. */
export function raiseSubjects(catalogue: Subject[], task: Passage, shape: Shape): Raised[] {
  const named = (name: string, strength: number): Raised[] =>
    catalogue.filter((subject) => subject.name === name).map((subject) => ({ subject, strength }));
  const mentions = findMentions(catalogue, task, 'raisedBy');
  const platform = mentions
    .filter(is('platform'))
    .filter(({ spans }) => spans.some((span) => !shape.isAddition || !isSetting(task, span)))
    .sort((first, second) => firstAt(first) - firstAt(second))[0]?.subject;
  const isScript = platform?.implies?.includes('language') ?? false;

  let domains = chooseDomains(mentions, task, shape, isScript);
  if (domains.every(is('feature')) && !(shape.isAddition && domains.length > 0)) {
    const hints = chooseDomains(findMentions(catalogue, task, 'hintedBy'), task, shape, isScript);
    domains = [
      ...domains,
      ...hints
        .filter((hint) => !domains.some(({ subject }) => subject === hint.subject))
        .slice(0, 2),
    ];
  }
  const raised = DOMAIN_STRENGTHS.flatMap((strength, rank) =>
    domains.slice(rank, rank + 1).map(({ subject }) => ({ subject, strength })),
  );
  if (raised.some(is('change'))) return withImplied(catalogue, raised);

  if (shape.isAddition || (shape.isPrecise && shape.newFrom === undefined)) {
    const general = shape.isPrecise ? 'small-edit' : 'new-feature';
    return withImplied(catalogue, [
      ...raised,
      ...named(general, raised.length > 0 ? IMPLIED_STRENGTH : 1),
    ]);
  }
  if (platform) raised.push({ subject: platform, strength: PLATFORM_STRENGTH });
  else if (raised.some(is('product'))) raised.push(...named('web-app', PLATFORM_STRENGTH));
  else if (raised.some(is('job'))) raised.push(...named('language', IMPLIED_STRENGTH));
  else if (raised.length > 0) raised.push(...named('new-feature', IMPLIED_STRENGTH));
  else raised.push(...named('unknown-work', 1));
  return withImplied(catalogue, raised);
}

/** The subjects that an answer brings up: features, or anything if the task gave nothing to go on. */
export function raiseFromAnswers(
  catalogue: Subject[],
  answers: Passage,
  fromTask: Raised[],
): Raised[] {
  const fitting = fromTask.some(isDomain)
    ? is('feature')
    : (mention: Mention) => !is('stack', 'fallback')(mention);
  return findMentions(catalogue, answers, 'raisedBy')
    .filter(fitting)
    .filter(
      ({ subject }) =>
        !fromTask.some((one) => one.subject === subject && one.strength > IMPLIED_STRENGTH),
    )
    .sort((first, second) => firstAt(first) - firstAt(second))
    .map(({ subject }) => ({ subject, strength: subject.role === 'feature' ? 0.8 : 1 }));
}
