import { isListed } from './catalogue';
import { findChanges } from './changes';
import { findMentions, firstAt, hasRole, heads, isDomain, keepSpans } from './mentions';
import { type Mention, rankDomains } from './mentions';
import { findOwner } from './nouns';
import { holds, isInside, type Passage, type Span } from './passage';
import { isJargon, MOST_WORDS_IF_SHORT, type Request } from './request';
import type { Subject } from './subject';

export interface Raised {
  subject: Subject;
  /** From 0 to 1: how much of the task this subject is. */
  strength: number;
  /** How many of its questions are worth asking; all by default. */
  depth?: number;
}

/** The strength and depth of the leading subject, the next, and so on. */
const STRENGTHS = [1, 0.8, 0.7, 0.62];
const DEPTHS = [Infinity, 3, 2, 2];
/** A platform this heavy, such as a bot, has questions specific enough to stand alone. */
const SPEAKS_FOR_ITSELF = 0.8;

type Named = { subject: Subject };
const weightOf = ({ subject }: Named): number => subject.weight ?? 0.5;
const byWeight = (first: Named, second: Named): number => weightOf(second) - weightOf(first);
const inOrder = (named: Named[]): Raised[] =>
  named
    .slice(0, STRENGTHS.length)
    .map(({ subject }, rank) => ({ subject, strength: STRENGTHS[rank] ?? 0, depth: DEPTHS[rank] }));

export const raiseByName = (catalogue: Subject[], wanted?: string): Raised[] =>
  inOrder(catalogue.filter(({ name }) => name === wanted).map((subject) => ({ subject })));

/** What a new program runs on, as opposed to what it reads: "a script that scrapes a website". */
function choosePlatform(mentions: Mention[]): Mention | undefined {
  const [first, ...rest] = mentions.filter(hasRole('platform'));
  if (!first) return undefined;
  // "An app for Android" is a mobile app: of two names, the one that says more weighs more.
  const isRival = (one: Mention): boolean =>
    one.subject.scriptable === first.subject.scriptable || firstAt(one) <= firstAt(first) + 1;
  return [first, ...rest.filter(isRival)].sort(byWeight)[0];
}

/** The subjects of a new program or a chore. */
function raiseNew(catalogue: Subject[], all: Mention[], request: Request): Raised[] {
  const { task, intent, sentence, isBare } = request;
  const isOpening = ({ start }: Span): boolean => start < sentence.end;
  // Later sentences give details, and their words name no second product.
  const isNamed = all.filter(hasRole('product', 'job')).some(({ spans }) => spans.some(isOpening));
  const reach = isNamed ? sentence.end : Math.max(sentence.end, MOST_WORDS_IF_SHORT);
  const mentions = keepSpans(all, ({ start }, one) => start < reach || hasRole('feature')(one));
  const isChore = intent === 'chore';
  const platform = choosePlatform(mentions.filter(({ subject }) => !isChore || subject.scriptable));
  const [first, second] = mentions.filter(hasRole('product', 'job'));
  // "A script to manage stock" leans to a job, and "a monitoring dashboard" to a product.
  const isJob = first?.subject.role === 'job' && first.spans[0]?.end !== second?.spans[0]?.start;
  const favoured = isChore || (platform ? platform.subject.scriptable : isJob) ? 'job' : 'product';

  const domains: Named[] = rankDomains(mentions, task, favoured);
  const mayHint = platform ? weightOf(platform) < SPEAKS_FOR_ITSELF : domains.length === 0;
  if (mayHint && domains.every(hasRole('feature'))) {
    const named = mentions.filter(isDomain).flatMap(({ spans }) => spans);
    // The "contact" of "contact form" hints at nothing else.
    const isFree = (span: Span): boolean => !named.some((other) => isInside(span, other));
    const hints = keepSpans(keepSpans(findMentions(catalogue, task, true), isOpening), isFree);
    const fitting = platform || isChore ? hints.filter(hasRole(favoured)) : hints;
    const presenter = findOwner(task) ? raiseByName(catalogue, 'company-site') : [];
    const best = presenter[0] ?? rankDomains(fitting, task, favoured).sort(byWeight)[0];
    if (best) domains.unshift(best);
  }
  if (!platform) return inOrder(domains);
  // If no product or job was recognised, the platform's questions lead.
  const strength = domains.length === 0 && !isBare ? SPEAKS_FOR_ITSELF : weightOf(platform);
  return [...inOrder(domains), { subject: platform.subject, strength }];
}

/** Whether the task asks for a whole program or a job, and not for a part of one that exists. */
function isWhole(mentions: Mention[], request: Request, hasCode: boolean): boolean {
  const { task, intent, sentence, object, isInCode } = request;
  // In a project that has code, "delete the old data" asks for no new script.
  if (intent !== 'make') return intent === 'chore' && !isInCode && !hasCode && request.isShort;
  const name = task.words.slice(object.start, object.end).map(({ key }) => key);
  const naming = keepSpans(mentions, (span) => heads(task, span, object));
  const namesPlatform = naming.some(hasRole('platform')) || name.includes('online');
  if (namesPlatform && !name.includes('function')) return true;
  const isProgram = task.is('programs', object.end - 1) || mentions.some(hasRole('platform'));
  if (isInCode || name.length === 0 || isProgram) return !isInCode;
  // "A recipe finder" is a program, and "a work-stealing scheduler" is a part of one.
  const named = mentions.flatMap(({ spans }) => spans.map((span) => task.words[span.start]?.key));
  if (name.slice(0, -1).some((word) => !named.includes(word) && isJargon(word))) return false;
  if (naming.length > 0) return true;
  // With no verb, "calendar header misaligned" is as likely the title of a report.
  const isOrdered = object.start > sentence.start || /[eo]r$/.test(name.at(-1) ?? '');
  const isPlaced = /^\w+ (?:the|our)$/.test(task.plain(object.end, 2));
  const isInName = mentions.some((one) => holds(object, firstAt(one)));
  const isPart = task.is('code-parts', object.end - 1);
  return isOrdered && (isPart ? isInName && !isPlaced : isInName || !isPlaced);
}

function withImplied(catalogue: Subject[], raised: Raised[], isNew: boolean): Raised[] {
  // The loop also visits what it appends, so that an implied subject may imply others.
  for (const { subject: implier } of raised) {
    for (const subject of catalogue.filter(({ name }) => implier.implies?.includes(name))) {
      // An addition has the platform and the stack of what it is added to.
      if (!isNew && !isDomain({ subject })) continue;
      if (subject.role === 'platform' && raised.some(hasRole('platform'))) continue;
      if (raised.every((one) => one.subject !== subject))
        raised.push({ subject, strength: weightOf({ subject }) });
    }
  }
  return raised;
}

/** The subjects that a task is about, the strongest first. In doubt, none. */
export function raiseSubjects(catalogue: Subject[], request: Request, hasCode: boolean): Raised[] {
  const { task, intent, sentence, object } = request;
  if (intent === 'statement') return [];
  if (intent === 'fault') {
    // A bug report that mentions a feature does not ask for that feature to be built.
    const kinds = catalogue.filter(({ name }) => isListed('fault-kinds', name));
    const found = [...findMentions(kinds, task), ...findMentions(kinds, task, true)];
    const kind = found.find((one) => holds(sentence, firstAt(one)));
    return raiseByName(catalogue, kind?.subject.name ?? 'bug');
  }
  const mentions = findMentions(catalogue, task);
  const changes = findChanges(mentions, request);
  // "Write unit tests" asks for a change, while "a secure wiki" describes something new.
  const isProgram = intent === 'make' && task.is('programs', object.end - 1);
  const last = keepSpans(changes, (span) => intent !== 'make' || heads(task, span, object));
  const isNew = isWhole(mentions, request, hasCode) && (isProgram || !last.some(hasRole('change')));
  const raised = isNew ? raiseNew(catalogue, mentions, request) : inOrder(changes);
  return withImplied(catalogue, raised, isNew);
}

/** The subjects that answers bring up: features, or anything if the task gave nothing to go on. */
export function raiseFromAnswers(catalogue: Subject[], answers: Passage, had: Raised[]): Raised[] {
  const isWanted = (one: Named): boolean =>
    had.some(isDomain)
      ? hasRole('feature')(one)
      : isDomain(one) || (had.length === 0 && hasRole('platform')(one));
  return findMentions(catalogue, answers)
    .filter((one) => isWanted(one) && !had.some(({ subject }) => subject === one.subject))
    .map(({ subject }) =>
      subject.role === 'feature'
        ? { subject, strength: 0.8, depth: 2 }
        : { subject, strength: 1, depth: 5 },
    );
}
