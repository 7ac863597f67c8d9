import type { Passage } from './passage';
import { splitPhrases } from './phrases';
import { findOwner } from './senses';
import type { Subject } from './subject';
import { FUNCTION_WORDS, wordSet, type Word } from './words';

const HANDLING = `sell, selling, track, tracking, manage, managing, share, sharing, list, listing, browse,
  browsing, rent, renting, catalogue, catalog, organise, organize, organising, organizing, showcase,
  showcasing, display, displaying, compare, comparing, rate, review, reviewing, record, log, collect,
  search, searching, search for, find, finding, export, import, swap, lend, publish, publishing,
  track of, directory of, collection of, catalogue of, catalog of, list of, inventory of, database of,
  marketplace for, shop for, store for, tracker for, submit, post, view, buy, compares, rating, rank,
  ranking, show, showing, visuali*, cataloguing, cataloging, logging, recording, collecting, swapping, borrow,
  can report, explains`;
const DETERMINERS = wordSet('my our the their your all of and');
const NOT_THINGS =
  wordSet(`things items users details features functionalities capabilities functions
  data contents types kinds needs others options results various multiple different specific lets
  allows helps shows uses has its sales series news analytics statistics status`);
const FILLERS = wordSet('simple online new basic modern small price');
const UNCOUNTABLE = /(?:ance|ing|ware|ment|energy|broadband|internet|travel|food|weather)$/;
const MOST_WORDS = 3;
const LONGEST_NAME = 80;

function isPlural({ plain, key }: Word): boolean {
  return /^[a-z]{3,20}s$/.test(plain) && plain !== key && !/(?:ous|us|is|ics|ie)$/.test(plain);
}

/** "Neighborhoods" in "a neighborhood comparison website". */
function findComparedThings(task: Passage): string | undefined {
  const [span] = task.findAffirmed('comparison, directory site, directory website, ranking site');
  const lead = span ? task.before(span.start, MOST_WORDS) : [];
  const article = lead.findIndex(({ plain }) => /^an?$/.test(plain));
  const words = lead.slice(0, Math.max(0, article)).filter(({ plain }) => !FILLERS.has(plain));
  const [head] = words;
  if (!head || words.some(({ plain }) => FUNCTION_WORDS.has(plain))) return undefined;
  const name = words
    .map(({ plain }) => plain)
    .reverse()
    .join(' ');
  if (UNCOUNTABLE.test(head.plain)) return `${name} options`;
  return isPlural(head) ? name : plural(name);
}

/** The things that a task deals in: "handmade candles" in "a site to sell handmade candles". */
export function findItems(task: Passage): string | undefined {
  const verbs = task.findAffirmed(HANDLING);
  for (const [index, { end }] of verbs.entries()) {
    // In "a store for selling shoes" the things follow the second verb.
    if (verbs[index + 1]?.start === end && task.words[end]?.plain.endsWith('ing')) continue;
    const following = task.words.slice(end, end + MOST_WORDS + 3);
    const start = following.findIndex(({ plain }) => !DETERMINERS.has(plain) || plain === 'and');
    const stop = following.findIndex(
      (word, at) => word.after !== 'space' || (at >= start && FUNCTION_WORDS.has(word.plain)),
    );
    const phrase = following.slice(start, stop < 0 ? undefined : stop);
    if (phrase.at(-1)?.plain === 'online') phrase.pop();
    const head = phrase.at(-1);
    if (start < 0 || !head || phrase.length > MOST_WORDS || !isPlural(head)) continue;
    if (
      phrase.some(
        ({ plain }) =>
          NOT_THINGS.has(plain) || /^\d|^(?:system|site|app|website|platform|tool)$/.test(plain),
      )
    )
      continue;
    return task
      .quote({ start: end + start, end: end + start + phrase.length })
      .replace(/\s+/g, ' ')
      .toLowerCase();
  }
  return findComparedThings(task);
}

function plural(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(?:s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

/** Returns a function that puts the task's own nouns into a subject's wording. */
export function slotFiller(
  subject: Subject,
  task: Passage,
  items: string | undefined,
): (text: string) => string {
  const nouns = splitPhrases(subject.nouns);
  const noun = nouns.find((one) => task.affirms(one)) ?? nouns[0] ?? '';
  const owner = findOwner(task);
  const presented = owner && task.quote(owner).replace(/\s+/g, ' ').slice(0, LONGEST_NAME);
  return (text) =>
    text
      .replace(/\b([Aa]) \{noun\}/g, /^[aeio]/.test(noun) ? '$1n {noun}' : '$&')
      .replaceAll('{noun}', () => noun)
      .replaceAll('{owner}', () => presented ?? noun)
      .replaceAll('{nouns}', () => plural(noun))
      .replaceAll('{items}', () => items ?? subject.items ?? '');
}
