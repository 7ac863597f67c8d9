import { CATALOGUE, isListed, listed, pattern } from './catalogue';
import { holds, NOWHERE, type Passage, type Span } from './passage';
import { isFunctionWord, stem } from './words';

interface Reading {
  /** A `chore` is work that a script could do. A `statement` only says how things are. */
  intent: 'make' | 'chore' | 'add' | 'change' | 'fault' | 'statement';
  /** The sentence that asks, from its verb on if it has one. */
  sentence: Span;
  /** The name of what is asked for: "CSV export" in "add a CSV export to the reports page". */
  object: Span;
}

/** What a task asks for, whatever it is about. */
export interface Request extends Reading {
  task: Passage;
  /** It works inside a program's code, where "comments" and "streaming" mean other things. */
  isInCode: boolean;
  /** At most it names a kind of program, and says nothing of its purpose. */
  isBare: boolean;
  /** A longer task is a description, in which a stray word says little. */
  isShort: boolean;
}

export const MOST_WORDS_IF_SHORT = 45;
const MOST_SENTENCES = 12;
const ORDERS = ['making-verbs', 'adding-verbs', 'changing-verbs'];

let catalogueText: string | undefined;

/** The catalogue has most words that people use of apps and scripts. Others are likely jargon. */
export function isJargon(word: string): boolean {
  catalogueText ??= JSON.stringify([CATALOGUE.subjects, CATALOGUE.technologies]).toLowerCase();
  return !catalogueText.includes(stem(word).replace(/i$/, ''));
}

/** Whether a sentence's main clause has a subject and then a verb. */
function isStatement(task: Passage, { start, end }: Span): boolean {
  // "Calendar header missing" is one too, unless it names a program that is wanted.
  const has = (list: string): boolean => task.find(listed(list)).some((one) => one.start < end);
  if (has('symptoms') && !has('programs')) return true;
  const isDefinite = isListed('definite', task.at(start));
  const name = task.nameAt(start);
  if (name.end === name.start && !task.quote({ start, end: start + 2 }).includes('-')) return true;
  for (let at = start + 1; at < end; at++) {
    const [before, word, next] = [task.at(at - 1), task.at(at), task.at(at + 1)];
    const isPurpose = word === 'to' && at > start + 1;
    if (isListed('clause-ends', word) || isPurpose || task.words[at]?.after !== 'space') break;
    if (isListed('finite-verbs', word) || before === 'nobody') return true;
    if (isFunctionWord(before) || isFunctionWord(word)) continue;
    if (isListed('plural-verbs', word) && before.endsWith('s')) return true;
    if (!/[^s]s$|..ed$/.test(word) || at + 1 === end) continue;
    if (isListed('after-verbs', next) || /^\d|...ly$/.test(next)) return true;
    // "My wedding photos gallery" is all one name.
    if (isDefinite && (isFunctionWord(next) || end - at > 2)) return true;
  }
  return false;
}

function readOrder(task: Passage, sentence: Span): Reading {
  const [verb, next] = [task.at(sentence.start), task.at(sentence.start + 1)];
  // In "let users export" and "allow guests to comment" the second verb says what is added.
  if (verb === 'let' || verb === 'allow') {
    const start = sentence.start + (task.at(sentence.start + 2) === 'to' ? 3 : 2);
    return { intent: 'add', sentence, object: { start, end: start + 1 } };
  }
  // In "design and build a shop" the object follows the second verb.
  let object = task.nameAt(sentence.start + (next === 'and' ? 3 : 1));
  if (/^(?:support|ability|way)$/i.test(task.quote(object))) object = task.nameAt(object.end + 1);

  const isProgram = task.is('programs', object.end - 1);
  const isPlaced = /^(?:in|into|to) (?:the|our|my)$/.test(task.plain(object.end, 2));
  // "Make the site faster" changes it.
  const isClause =
    verb === 'make' && object.start === sentence.start + 1 && object.end > object.start + 2;
  const isOwned = isClause || isListed('definite', next) || next === 'it' || next === 'sure';
  const alters = isOwned && verb !== 'build' && !(isProgram && object.end === sentence.end);
  const isIdiom = /^(?:give me|put together)$/.test(`${verb} ${next}`);
  const makes = isIdiom || (isListed('making-verbs', verb) && !alters);
  const isPart = isPlaced || (verb === 'implement' && !/^an?$/.test(next));
  const adds = makes ? isPart : isListed('adding-verbs', verb);
  const isChore = isListed('chore-verbs', verb);
  if (makes && (isProgram || (!adds && !isChore))) return { intent: 'make', sentence, object };
  return { intent: adds ? 'add' : isChore ? 'chore' : 'change', sentence, object };
}

/** How a sentence asks for something, if it does. Only the first may be a name or a "should". */
function readSentence(task: Passage, { start, end }: Span, isFirst: boolean): Reading | undefined {
  const opens = (at: number): boolean =>
    isListed('openers', task.at(at)) ||
    /^(?:let['’]s|let us|do i|do we)\b/i.test(task.quote({ start: at, end: at + 2 }));
  // In "outline steps to create a blog" the request follows.
  const [guide = NOWHERE] = task.find('how to, steps to create, steps to build');
  const opening = guide.end > start && guide.start < start + 4 ? guide.start + 2 : start;
  const from = task.seek(opening, (_, at) => at >= end - 1 || !opens(at));
  const [sentence, verb, next] = [{ start: from, end }, task.at(from), task.at(from + 1)];
  // "I teach piano" and "we keep getting errors" ask for nothing.
  if (from === start + 1 && /^(?:i|we)$/.test(task.at(start))) return undefined;

  const object = task.nameAt(from);
  const modal = task.find(listed('modals')).find((span) => span.start === object.end);
  if (isFirst && modal && modal.end < end && object.end > from) {
    const order = readOrder(task, { start: modal.end, end });
    return { ...order, intent: order.intent === 'change' ? 'change' : 'add' };
  }
  // "Sync is stuck" and "email marketing app" only start with a word that could be a verb.
  const isName = object.end > from + 1 && isListed('programs', task.at(object.end - 1));
  const isKnown = ORDERS.some((list) => isListed(list, verb));
  const isVerb = isKnown || (isListed('chore-verbs', verb) && !isName);
  // Any word is a verb before "the": "dockerize the app", "rate limit the endpoint".
  const hasObject =
    /^(?:the|an?|me|my|our|all|this)$/.test(next) ||
    (object.end === from + 2 && task.at(object.end) === 'the' && !next.endsWith('s'));
  const takesObject =
    isFirst && hasObject && !isFunctionWord(verb) && !/(?:ly|times|day)$/.test(verb);
  if (takesObject || (isVerb && !isListed('finite-verbs', next))) return readOrder(task, sentence);
  if (task.before(from, 5).some((word) => /^(?:need|want|like|love|looking)$/.test(word))) {
    return { intent: isListed('definite', verb) ? 'change' : 'make', sentence, object };
  }
  return isFirst && !isStatement(task, sentence) ? { intent: 'make', sentence, object } : undefined;
}

/** The first few, without headings such as "Summary". */
function splitSentences(task: Passage): Span[] {
  const starts = (at: number): boolean =>
    /[.!?:;]\s|\n(?!\p{Ll})/u.test(task.quote({ start: at - 1, end: at + 1 }));
  const sentences: Span[] = [];
  for (let start = 0, end; task.at(start) && sentences.length < MOST_SENTENCES; start = end) {
    end = task.seek(start + 1, ({ after }, at) => after === 'stop' && starts(at));
    if (end - start > 2 || !isListed('labels', task.at(end - 1))) sentences.push({ start, end });
  }
  return sentences;
}

const hasCode = (task: Passage): boolean =>
  pattern('source-code').test(task.text) || task.affirms(listed('internals'));

function worksInCode(task: Passage, { intent, sentence }: Reading): boolean {
  const inSentence = (list: string): Span[] =>
    task.find(listed(list)).filter(({ start }) => holds(sentence, start));
  // "Use the replica when the primary is down" says how a program must behave.
  const isDefinite = intent === 'chore' && task.at(sentence.start + 1) === 'the';
  if (hasCode(task) || (isDefinite && inSentence('conditions').length > 0)) return true;
  // A plural is more often people, as in "for our scouts".
  const isOdd = (at: number): boolean => !/s$|^\d/.test(task.at(at)) && isJargon(task.at(at));
  if (task.is('definite', 0) && task.is('code-parts', task.nameAt(0).end - 1)) return true;
  const [place] = inSentence('places').map(({ end }) => task.nameAt(end));
  if (!place) return false;
  return task.is('code-parts', place.end - 1) || isOdd(place.start) || isOdd(place.end - 1);
}

/** A task that gives no order may report a fault, or describe an app that is wanted. */
function readStatement(task: Passage, sentence: Span, isShort: boolean): Reading {
  const describes = [0, 1, 2].some((offset) => task.is('described', sentence.start + offset));
  const isFault = task.find(listed('symptoms')).length > 0;
  const isRemark = isShort && !describes && !task.affirms(listed('wishes'));
  const intent = isFault || isRemark ? 'fault' : isShort && describes ? 'make' : 'statement';
  return { intent, sentence, object: NOWHERE };
}

function isBare(task: Passage): boolean {
  const names = CATALOGUE.technologies.flatMap(({ values }) => Object.values(values));
  const empty = task.find([listed('programs'), listed('bare-words'), ...names].join());
  const isEmpty = (at: number): boolean => empty.some((span) => holds(span, at));
  return task.words.every((word, at) => word.negated || isFunctionWord(word.plain) || isEmpty(at));
}

export function readRequest(task: Passage): Request {
  const [first = NOWHERE, ...later] = splitSentences(task);
  const isShort = task.words.length <= MOST_WORDS_IF_SHORT;
  // The steps of a long report ("Create a model…") order nothing, nor does "can you take a look?".
  const [symptom] = isShort || !hasCode(task) ? [] : task.find(listed('symptoms'));
  const orders = ({ intent, sentence: { start } }: Reading): boolean =>
    !task.is('mending-verbs', start) &&
    !(symptom && symptom.start < start && /make|chore/.test(intent));
  const reading =
    readSentence(task, first, true) ??
    later.flatMap((one) => readSentence(task, one, false) ?? []).find(orders) ??
    readStatement(task, first, isShort);
  const isInCode = worksInCode(task, reading);
  return { ...reading, task, isInCode, isBare: isShort && isBare(task), isShort };
}
