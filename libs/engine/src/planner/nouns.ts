import { isListed, listed, splitPhrases } from './catalogue';
import type { Passage, Span } from './passage';
import type { Subject } from './subject';

const UNCOUNTABLE = /(?:ance|ing|ware|ment|energy|broadband|internet|travel|food|weather)$/;
const COMPARED = /\ban? ((?:[a-z]{3,20} ){1,2})(?:comparison|(?:directory|ranking) (?:web)?site)/;
const AFTER_THINGS = /,| online$/;
const isPlural = (word: string): boolean =>
  /^[a-z]{3,20}s$/.test(word) && !/(?:ss|us|is|ics)$/.test(word) && !isListed('not-plural', word);
const nameIn = (task: Passage, span: Span): string =>
  task.quote(span).replace(/\s+/g, ' ').slice(0, 80);

function plural(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(?:s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

/** Whose site it is: "funeral home" in "a website for a funeral home". */
export function findOwner(task: Passage): Span | undefined {
  const [site] = task.findAffirmed(listed('sites-for'));
  if (!site || !/^(?:an?|my|our)$/.test(task.at(site.end))) return undefined;
  const { start, end } = task.nameAt(site.end);
  // "For my band's tour dates" names what the site holds, and "for a school to manage" its user.
  const isContent = /['’]s\b|database$/i.test(task.quote({ start, end }));
  if (isContent || task.is('hollow-heads', end - 1)) return undefined;
  if (/^(?:to|of)$/.test(task.at(end)) || end <= start || end - start > 5) return undefined;
  return { start: task.seek(start, (_, at) => at === end - 1 || !task.is('praise', at)), end };
}

/** The things that a task deals in: "handmade candles" in "a site to sell handmade candles". */
export function findItems(task: Passage): string | undefined {
  const verbs = task.findAffirmed(listed('handling')).slice(0, 20);
  for (const [index, verb] of verbs.entries()) {
    // In "a store for selling shoes" the things follow the second verb.
    if (verbs[index + 1]?.start === verb.end && task.at(verb.end).endsWith('ing')) continue;
    if (task.words[verb.end]?.after !== 'space') continue;
    const things = task.nameAt(verb.end + Number(task.at(verb.end) === 'of'));
    const [name = ''] = nameIn(task, things).toLowerCase().split(AFTER_THINGS);
    const words = name.split(' ');
    const isThing = !words.some((word) => isListed('not-things', word) || /^\d/.test(word));
    if (isThing && words.length <= 3 && isPlural(words.at(-1) ?? '')) return name;
  }
  // "Neighborhoods" in "a neighborhood comparison website".
  const words = COMPARED.exec(task.text.toLowerCase())?.[1]?.trim().split(' ') ?? [];
  const name = words.filter((word) => !isListed('praise', word)).join(' ');
  if (!name) return undefined;
  return UNCOUNTABLE.test(name) ? `${name} options` : name.endsWith('s') ? name : plural(name);
}

/** Returns a function that puts the task's own nouns into a subject's wording. */
export function slotFiller(subject: Subject, task: Passage): (text: string) => string {
  const nouns = splitPhrases(subject.nouns);
  const noun = nouns.find((one) => task.affirms(one)) ?? nouns[0] ?? '';
  const [owner, items] = [findOwner(task), findItems(task)];
  return (text) =>
    text
      .replace(/\b([Aa]) \{noun\}/g, /^[aeio]/.test(noun) ? '$1n {noun}' : '$&')
      .replaceAll('{noun}', () => noun)
      .replaceAll('{owner}', () => (owner ? nameIn(task, owner) : noun))
      .replaceAll('{nouns}', () => plural(noun))
      .replaceAll('{items}', () => items ?? subject.items ?? '');
}
