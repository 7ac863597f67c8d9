import { isListed, listed } from './catalogue';
import { firstAt, hasRole, heads, isDomain, keepSpans, type Mention, speaksOf } from './mentions';
import { holds, NOWHERE, type Span } from './passage';
import { isJargon, type Request } from './request';
import type { Subject } from './subject';
import type { Word } from './words';

/** The object, and what is joined to it: "add search, tags and an export". */
function findObjects({ task, object }: Request): Span[] {
  const names = [object];
  for (let last = object; names.length < 4; names.push(last)) {
    const isJoined = /^(?:and|with)$/.test(task.at(last.end));
    if (!isJoined && task.words[last.end]?.after !== 'comma') break;
    last = task.nameAt(last.end + Number(isJoined));
  }
  return names;
}

/** One word has many senses: "SQL comments", "add paging to the memory manager". */
function hasOtherSense(span: Span, subject: Subject, place: Span, request: Request): boolean {
  const { task, sentence, object, isInCode } = request;
  if (isInCode && holds(span, sentence.start)) return true;
  if (task.is('code-parts', place.end - 1) && !task.is('served-parts', place.end - 1)) return true;
  if (task.find(listed('internals')).some(({ start }) => holds(sentence, start))) return true;
  const qualifiers = task.words.slice(object.start, Math.min(span.start, object.end));
  const around = [...qualifiers, ...task.words.slice(place.start, place.end)];
  const isOdd = ({ text, plain }: Word): boolean =>
    isListed('code-qualifiers', plain) || (text === plain && isJargon(plain));
  return around.some((word) => isOdd(word) && !speaksOf(subject, word.plain));
}

/** The subjects that a change to existing code asks for: by its verb, or as the thing that it adds. */
export function findChanges(mentions: Mention[], request: Request): Mention[] {
  const { task, intent, sentence, object, isInCode } = request;
  const clauseEnd = task.seek(sentence.start + 1, (_, at) => task.is('clause-ends', at));
  const clause = { start: sentence.start, end: Math.min(sentence.end, clauseEnd) };
  const names = findObjects(request);
  const isPlaced = isListed('placing', task.at(object.end));
  const place = isPlaced ? task.nameAt(object.end + 1) : NOWHERE;

  const asked = keepSpans(mentions, (span, { subject }) => {
    const isVerb = intent !== 'make' && holds(span, sentence.start);
    const isOneWord = span.end - span.start === 1;
    const isObject = names.some((name) => heads(task, span, name));
    const isAdded = isObject && intent !== 'change' && task.at(object.start - 1) !== 'the';
    if (isOneWord && isListed('internals', task.at(span.start))) return false;
    const isInClause = holds(clause, span.start);
    if (subject.role === 'edit') return isInCode && (isVerb || isAdded);
    const isAimedAt = isInClause && intent !== 'add' && !isInCode;
    if (subject.role === 'change') return isVerb || isObject || isAimedAt;
    if (subject.role === 'feature') {
      if (isOneWord) return (isVerb || isObject) && !hasOtherSense(span, subject, place, request);
      return isObject || (isInClause && !task.before(span.start, 3).includes('the'));
    }
    const isOnScreen = !task.is('definite', place.start - 1) || task.is('screens', place.end - 1);
    return isDomain({ subject }) && !isInCode && (isVerb || (isAdded && isOnScreen));
  });
  // "Fix the search" is about a fault, and in "rate limit the endpoint" the endpoint exists.
  const [lead] = asked;
  const changes = asked.filter(hasRole('change'));
  if (changes.length > 0 && (intent !== 'add' || changes[0] === lead)) return changes;
  const first = lead?.subject.role === 'product' ? lead : (asked.find(hasRole('feature')) ?? lead);
  const isFurther = (one: Mention): boolean =>
    intent !== 'change' && one !== first && firstAt(one) >= object.end && !changes.includes(one);
  return first ? [first, ...asked.filter(isFurther)] : [];
}
