import { chooseEdit } from './edits';
import {
  chooseDomains,
  findMentions,
  hasRole,
  isCoveredBy,
  isDomain,
  isOwned,
  choosePlatform,
  type Mention,
} from './mentions';
import type { Passage } from './passage';
import { findOwner } from './senses';
import type { Shape } from './shape';
import type { Role, Subject } from './subject';
import { wordSet } from './words';

export interface Raised {
  subject: Subject;
  /** From 0 to 1: how much of the task this subject is. */
  strength: number;
  /** How many of its decisions are worth asking; all by default. */
  depth?: number;
}

/** The leading subject, the next, and so on. Any further ones are left out. */
const STANDINGS = [
  { strength: 1 },
  { strength: 0.8, depth: 3 },
  { strength: 0.7, depth: 2 },
  { strength: 0.62, depth: 2 },
];
const DEFAULT_WEIGHT = 0.5;
/** With nothing known of the matter, the platform's questions are the best there are. */
const UNFAMILIAR_PLATFORM_STRENGTH = 0.8;
/** A platform this heavy, such as a bot, has questions specific enough to stand alone. */
const SPEAKS_FOR_ITSELF = 0.8;
const FEATURE_IN_AN_ANSWER = { strength: 0.8, depth: 2 };
const MATTER_IN_AN_ANSWER = { strength: 1, depth: 5 };
const KINDS_OF_FAULT = wordSet(`accessibility build-size flaky-tests memory-leak merge-conflicts
  performance redesign refactor responsive running-cost security seo`);

const weightOf = ({ weight }: Subject): number => weight ?? DEFAULT_WEIGHT;
const atOwnWeight = (subject: Subject): Raised => ({ subject, strength: weightOf(subject) });

function withImplied(catalogue: Subject[], raised: Raised[], shape: Shape): Raised[] {
  const all = [...raised];
  // The loop also visits what it appends, so that an implied subject may imply others.
  for (const { subject } of all) {
    for (const implied of catalogue.filter(({ name }) => subject.implies?.includes(name))) {
      // An addition has the platform and the stack of what it is added to.
      if (shape.isAddition && !isDomain({ subject: implied })) continue;
      if (implied.role === 'platform' && all.some(hasRole('platform'))) continue;
      if (!all.some((one) => one.subject === implied)) all.push(atOwnWeight(implied));
    }
  }
  return all;
}

/** "A script to manage stock" leans to a job, and "a site to manage stock" to a product. */
function favouredRole(mentions: Mention[], shape: Shape, platform?: Subject): Role {
  if (shape.isAddition) return 'feature';
  if (shape.isChore || platform?.scriptable) return 'job';
  const [first, second] = mentions.filter(hasRole('product', 'job'));
  // In "a monitoring dashboard" the last word says what is built.
  const isCompound = first?.spans[0]?.end === second?.spans[0]?.start;
  return !platform && first?.subject.role === 'job' && !isCompound ? 'job' : 'product';
}

function findDomains(
  catalogue: Subject[],
  mentions: Mention[],
  task: Passage,
  shape: Shape,
  platform?: Subject,
): Mention[] {
  const favoured = favouredRole(mentions, shape, platform);
  const named = chooseDomains(mentions, task, shape, favoured);
  const isNew = shape.newFrom !== undefined || platform !== undefined;
  if (!named.every(hasRole('feature')) || shape.isAddition || (named.length > 0 && !isNew))
    return named;
  // A hint is no ground for asking about a site when a script or a bot is wanted, or the reverse.
  if (platform && weightOf(platform) >= SPEAKS_FOR_ITSELF) return named;
  const presenter = catalogue.find(({ name }) => name === 'company-site');
  const owner = findOwner(task);
  if (presenter && owner) return [{ subject: presenter, spans: [owner] }, ...named];
  const hints = findMentions(catalogue, task, 'hintedBy').filter(({ subject }) =>
    subject.role === 'change'
      ? shape.code.size > 0
      : !(platform || shape.isChore) || subject.role === favoured,
  );
  const [best] = chooseDomains(hints, task, shape, favoured).sort(
    (first, second) => weightOf(second.subject) - weightOf(first.subject),
  );
  return best ? [best, ...named.filter((feature) => !isCoveredBy(task, feature, best))] : named;
}

/** A complaint names the part that is at fault, and wants that mended, not built. */
function findFault(catalogue: Subject[], mentions: Mention[], task: Passage): Subject | undefined {
  const hinted = findMentions(catalogue, task, 'hintedBy');
  const kind = [...mentions, ...hinted].find(({ subject }) => KINDS_OF_FAULT.has(subject.name));
  return kind?.subject ?? catalogue.find(({ name }) => name === 'bug');
}

/** The subjects that a task is about, the strongest first. */
export function raiseSubjects(catalogue: Subject[], task: Passage, shape: Shape): Raised[] {
  const fallBackOn = (name: string): Raised[] =>
    catalogue
      .filter((subject) => subject.name === name)
      .map((subject) => ({ subject, strength: 1 }));
  const mentions = findMentions(catalogue, task, 'raisedBy');
  if (shape.isPrecise && shape.newFrom === undefined) {
    const edit = chooseEdit(mentions, task, shape);
    if (!edit && shape.isComplaint) return fallBackOn('known-fault');
    if (!edit && shape.isSpecified) return fallBackOn('specification');
    if (!edit && (shape.isAboutCode || !mentions.some(hasRole('product', 'job'))))
      return fallBackOn('small-edit');
    if (edit && edit.role !== 'job')
      return withImplied(catalogue, [{ subject: edit, strength: 1 }], shape);
  }
  const fault = shape.isComplaint && findFault(catalogue, mentions, task);
  if (fault) return [{ subject: fault, strength: 1 }];

  const platformMention = choosePlatform(mentions, task, shape);
  const platform = platformMention?.subject;

  const domains = findDomains(catalogue, mentions, task, shape, platform);
  const raised: Raised[] = STANDINGS.flatMap((standing, rank) =>
    domains.slice(rank, rank + 1).map(({ subject }) => ({ subject, ...standing })),
  );
  const isEdit = shape.isAddition || (shape.isPrecise && shape.newFrom === undefined);
  if (raised.length === 0 && isEdit) return fallBackOn('new-feature');
  if (raised.length === 0 && !platform && shape.isChore)
    return withImplied(catalogue, fallBackOn('script'), shape);
  if (raised.length === 0 && !platform) return fallBackOn('unknown-work');

  // "Dockerize the app" names a platform too, but doesn't ask for one.
  const exists = platformMention !== undefined && isOwned(task, platformMention);
  if (platform && !isEdit && !raised.some(hasRole('change')) && (!exists || raised.length === 0)) {
    const leads = raised.length === 0 && !shape.isBare;
    raised.push(
      leads ? { subject: platform, strength: UNFAMILIAR_PLATFORM_STRENGTH } : atOwnWeight(platform),
    );
  }
  return withImplied(catalogue, raised, shape);
}

/** The subjects that answers bring up: features, or anything if the task gave nothing to go on. */
export function raiseFromAnswers(
  catalogue: Subject[],
  answers: Passage,
  fromTask: Raised[],
): Raised[] {
  const isWanted = (mention: Mention): boolean => {
    if (fromTask.some(({ subject }) => subject === mention.subject)) return false;
    if (hasRole('platform')(mention))
      return fromTask.every(({ subject }) => subject.name === 'unknown-work');
    return fromTask.some(isDomain) ? hasRole('feature')(mention) : isDomain(mention);
  };
  return findMentions(catalogue, answers, 'raisedBy')
    .filter(isWanted)
    .map(({ subject }) => ({
      subject,
      ...(subject.role === 'feature' ? FEATURE_IN_AN_ANSWER : MATTER_IN_AN_ANSWER),
    }));
}
