import type { Mention } from './mentions';
import type { Passage, Span } from './passage';
import type { Subject } from './subject';
import { FUNCTION_WORDS, stem, stems, wordSet } from './words';

const SITES_FOR = 'website for, site for, page for, webpage for, homepage for';
const PROGRAMS = 'website, site, page, app, application, platform, portal, system';
const ARTICLES = wordSet('a an my our');
const PRAISE = wordSet('local small new little own');
/** A noun phrase that ends in one of these is about its earlier words: "a recipe sharing site". */
const HOLLOW_HEADS = stems(`website site app application platform system portal tool page
  software program script bot api dashboard tracker manager management information data online
  content detail feature functionality list listing record history report idea tip clone database`);
const LONGEST_PHRASE = 4;

/** Where the noun phrase that goes on at a position ends. */
function endOfPhrase({ words }: Passage, position: number): number {
  const rest = words.slice(position, position + LONGEST_PHRASE + 1);
  const length = rest.findIndex(
    ({ plain, after }) =>
      after !== 'space' ||
      FUNCTION_WORDS.has(plain) ||
      /^(?:called|named|using|based)$/.test(plain),
  );
  return position + (length < 0 ? rest.length : length);
}

/** Whom a site presents: "funeral home" in "a website for a funeral home". */
export function findOwner(task: Passage): Span | undefined {
  const [site] = task.findAffirmed(SITES_FOR);
  if (!site || !ARTICLES.has(task.words[site.end]?.plain ?? '')) return undefined;
  let start = site.end + 1;
  const whole = task.words.slice(start, endOfPhrase(task, start));
  const isPossessive = whole.some(({ text }) => /['’]s$/i.test(text));
  const end = start + whole.length;
  // "For my band's tour dates" and "for a movie database" name what the site holds.
  if (isPossessive || HOLLOW_HEADS.has(stem(whole.at(-1)?.plain ?? ''))) return undefined;
  while (start < end - 1 && PRAISE.has(task.words[start]?.plain ?? '')) start++;
  // "For a school to manage its timetable" names a user, not what is presented.
  const isUser = /^(?:to|of)$/.test(task.words[end]?.plain ?? '');
  return end > start && end - start <= LONGEST_PHRASE && !isUser ? { start, end } : undefined;
}

const vocabularies = new WeakMap<Subject, Set<string>>();

function speaksOf(subject: Subject, word: string): boolean {
  let vocabulary = vocabularies.get(subject);
  if (!vocabulary) {
    const wording = subject.decisions.flatMap(({ text, options }) => [text, ...options]);
    vocabulary = stems([subject.nouns, subject.items, subject.hintedBy, ...wording].join(' '));
    vocabularies.set(subject, vocabulary);
  }
  return vocabulary.has(stem(word));
}

/** "Tax" in "tax brackets" only describes a thing that the subject knows nothing of. */
function onlyDescribes(task: Passage, { subject, spans }: Mention, { start, end }: Span): boolean {
  const phraseEnd = endOfPhrase(task, end);
  const rest = task.words.slice(end, phraseEnd);
  // After a verb ("sell candles") comes its object.
  const isVerb = /^(?:to|can|that|for)$/.test(task.words[start - 1]?.plain ?? '');
  // In "build a kiln controller" the phrase is the program itself, and its first word is all there is.
  const isObject = (task.find(PROGRAMS)[0]?.start ?? Infinity) < start;
  if (rest.length === 0 || isVerb || !isObject || end - start > 1) return false;
  if (spans.some((span) => span.end === phraseEnd)) return false;
  return !rest.some(({ plain }) => HOLLOW_HEADS.has(stem(plain)) || speaksOf(subject, plain));
}

/** Whether a product is named only in passing: a site for a "chess club" is no game. */
export function isInPassing(task: Passage, mention: Mention): boolean {
  const { subject, spans } = mention;
  if (subject.role !== 'product') return false;
  const owner = findOwner(task);
  return spans.every((span) => {
    const namesOwner = owner && owner.start < span.end && span.end <= owner.end;
    if (!namesOwner) return onlyDescribes(task, mention, span);
    const head = task.words[owner.end - 1]?.plain ?? '';
    const isItsBusiness = span.end === owner.end - 1 && /^(?:company|business|chain)$/.test(head);
    const isTrade = span.end < owner.end && !isItsBusiness && !speaksOf(subject, head);
    return subject.backOffice === true || isTrade;
  });
}
