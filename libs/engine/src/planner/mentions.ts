import { isInside, type Passage, type Span } from './passage';
import { isInPassing } from './senses';
import type { Shape } from './shape';
import type { Role, Subject } from './subject';
import { FUNCTION_WORDS, wordSet } from './words';

/** Where a text names a subject. */
export interface Mention {
  subject: Subject;
  spans: Span[];
}

const MOST_SPANS = 20;
const OWNERS = wordSet('my our the this existing');
const PLACING = wordSet('to in on into of from for');
const ORDERING = wordSet('and then also plus add implement build');
const THEMING = wordSet(
  'about for on sell sells selling compare compares comparing rate rating rank ranks ranking',
);

export const hasRole =
  (...roles: Role[]) =>
  ({ subject }: { subject: Subject }): boolean =>
    roles.includes(subject.role);

/** What a task is about, as opposed to what it runs on. */
export const isDomain = hasRole('product', 'job', 'feature', 'change');

const sortOf = (mention: Mention): string => (isDomain(mention) ? 'domain' : mention.subject.role);

const firstAt = ({ spans }: Mention): number => spans[0]?.start ?? 0;

/** In the order in which the text names them. */
export function findMentions(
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
  return mentions
    .map((mention) => {
      const rivals = mentions.filter((other) => sortOf(other) === sortOf(mention));
      const spans = mention.spans.filter(
        (span) => !rivals.some((rival) => rival.spans.some((other) => isInside(span, other))),
      );
      return { ...mention, spans };
    })
    .filter(({ spans }) => spans.length > 0)
    .sort((first, second) => firstAt(first) - firstAt(second));
}

/** "To my shop" says where a change goes, not what it is. */
function isOnlySetting(task: Passage, { spans }: Mention): boolean {
  return spans.every(({ start }) => {
    const lead = task.before(start, 4).map(({ plain }) => plain);
    return lead.some((word, index) => OWNERS.has(word) && PLACING.has(lead[index + 1] ?? ''));
  });
}

/** The endpoint exists in "rate limit the endpoint" and in "make the endpoint idempotent". */
function isWorkedOn(task: Passage, mention: Mention, all: Mention[]): boolean {
  const features = all.filter(hasRole('feature'));
  if (!features.includes(mention) || !isOwned(task, mention)) return false;
  const lead = task.before(firstAt(mention), 3).map(({ plain }) => plain);
  if (lead.includes('make'))
    return features.some((other) => firstAt(other) === mention.spans[0]?.end);
  return mention !== features[0] && !lead.some((word) => ORDERING.has(word));
}

/** "Travel" in "a travel blog" and in "a blog about travel". */
function isThemeOf(task: Passage, theme: Mention, host: Mention): boolean {
  if (!host.subject.anyTheme || theme === host || theme.subject.role !== 'product') return false;
  return theme.spans.every(
    ({ start, end }) =>
      host.spans.some((span) => span.start === end && task.words[end]?.after === 'space') ||
      (start > firstAt(host) && task.before(start, 4).some(({ plain }) => THEMING.has(plain))),
  );
}

function liesWithin({ spans }: Mention, others: Span[]): boolean {
  return spans.every(({ start, end }) =>
    others.some((span) => span.start < end && start < span.end),
  );
}

/** A shop asks about search in its own words, so the general subject isn't needed as well. */
export function isCoveredBy(task: Passage, feature: Mention, lead: Mention): boolean {
  const covered = lead.subject.decisions.flatMap(({ about }) => task.find(about));
  return feature.subject.role === 'feature' && liesWithin(feature, covered);
}

/** Whether a subject other than the leading one is part of the work, and not its object or owner. */
function isFurtherWork(task: Passage, mention: Mention, shape: Shape): boolean {
  const lead = task.before(firstAt(mention), 4).map(({ plain }) => plain);
  if (mention.subject.role === 'job') return lead[0] === 'and' || lead[0] === 'then';
  // "Add tags to invoices" takes the invoices as given.
  const isPlaced = lead.slice(0, 2).some((word) => PLACING.has(word));
  if (shape.isAddition && mention.subject.role === 'product' && isPlaced) return false;
  return !/\bfor (?:an?|our|my|the)\b/.test(lead.toReversed().join(' '));
}

/** "Secure" in "a secure, responsive wiki" describes something new; it asks for no change. */
function describesProduct(task: Passage, change: Mention, mentions: Mention[]): boolean {
  const start = firstAt(change);
  const product = mentions
    .filter(hasRole('product', 'platform'))
    .find((one) => firstAt(one) > start);
  const article = task.words.slice(0, start).findLastIndex(({ plain }) => /^an?$/.test(plain));
  if (!product || article < 0) return false;
  return task.words
    .slice(article + 1, firstAt(product))
    .every(
      ({ plain, after }) => after !== 'stop' && (plain === 'and' || !FUNCTION_WORDS.has(plain)),
    );
}

/** The products, jobs and features that fit this sort of request. */
function keepFitting(mentions: Mention[], task: Passage, shape: Shape, favoured: Role): Mention[] {
  const suits = ({ subject }: Mention): boolean => {
    if (subject.role === 'job') return favoured === 'job' || !mentions.some(hasRole(favoured));
    return favoured !== 'job' || (subject.scriptable === true && !mentions.some(hasRole('job')));
  };
  return mentions
    .filter(hasRole('product', 'job', 'feature'))
    .filter((mention) => !isInPassing(task, mention))
    .filter(suits)
    .filter((mention) => !shape.isAddition || !isOnlySetting(task, mention))
    .filter((mention, _, all) => !all.some((host) => isThemeOf(task, mention, host)))
    .filter((mention, _, all) => shape.newFrom !== undefined || !isWorkedOn(task, mention, all));
}

function likeliestFirst(mentions: Mention[], favoured: Role): Mention[] {
  const likelihood = (mention: Mention): number => {
    const { role } = mention.subject;
    const fit = role === favoured ? 2 : role === 'feature' ? 0 : 1;
    // A task names its main matter early. For a job that is all that counts: it is the verb.
    const lateness = Math.min(1.5, firstAt(mention) / 8);
    const words = mention.spans.reduce((sum, { start, end }) => sum + end - start, 0);
    const evidence = role === 'job' ? 0 : Math.min(3, words) / 3;
    // In "restaurant booking" the last word says what is built.
    const isHead =
      role === 'product' && mentions.some(({ spans }) => spans[0]?.end === firstAt(mention));
    return fit - lateness + evidence + (isHead ? 0.3 : 0);
  };
  return mentions.toSorted((first, second) => likelihood(second) - likelihood(first));
}

/** The subjects of the work, the likeliest first. A change to what exists rules out the rest. */
export function chooseDomains(
  mentions: Mention[],
  task: Passage,
  shape: Shape,
  favoured: Role,
): Mention[] {
  const changes = mentions
    .filter(hasRole('change'))
    .filter((mention) => firstAt(mention) < (shape.newFrom ?? Infinity))
    .filter((mention) => !describesProduct(task, mention, mentions))
    // In "add an export and write tests" the tests are part of the addition.
    .filter(
      (mention) =>
        !shape.isAddition ||
        !mentions
          .filter(hasRole('feature'))
          .some(
            (feature) =>
              firstAt(feature) < firstAt(mention) &&
              task
                .before(firstAt(mention), 3)
                .some(({ plain }) => plain === 'and' || plain === 'with'),
          ),
    );
  const ranked =
    changes.length > 0
      ? changes
      : likeliestFirst(keepFitting(mentions, task, shape, favoured), favoured);
  return ranked.filter((mention, rank) => {
    const better = ranked.slice(0, rank);
    if (!better[0]) return true;
    const isRedundant =
      isCoveredBy(task, mention, better[0]) ||
      better.some(({ spans }) => liesWithin(mention, spans));
    return !isRedundant && isFurtherWork(task, mention, shape);
  });
}

/** "The app" and "my site" exist already. */
export function isOwned(task: Passage, { spans }: Mention): boolean {
  return spans.every(({ start }) => task.before(start, 2).some(({ plain }) => OWNERS.has(plain)));
}

/** What the work runs on, as opposed to what it reads: "a script that scrapes a website". */
export function choosePlatform(
  mentions: Mention[],
  task: Passage,
  shape: Shape,
): Mention | undefined {
  const platforms = mentions
    .filter(hasRole('platform'))
    .filter((mention) => !shape.isAddition || !isOnlySetting(task, mention))
    .filter(({ subject }) => !shape.isChore || subject.scriptable);
  const isScript = platforms[0]?.subject.scriptable;
  // "An app for Android" is a mobile app: of two names, the one that says more weighs more.
  return platforms
    .filter(
      (mention) =>
        mention.subject.scriptable === isScript ||
        firstAt(mention) <= firstAt(platforms[0] ?? mention) + 1,
    )
    .sort((first, second) => (second.subject.weight ?? 0) - (first.subject.weight ?? 0))[0];
}
