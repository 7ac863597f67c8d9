import { type Meanings, meaningsOf, NAME, rootsIn } from './meanings';
import type { Passage } from './passage';
import { findValue } from './values';
import { type Word, wordSet } from './words';

/** A clause that adds a detail to the request: "invoices are emailed to clients". */
export interface Remark {
  /** The meanings of each word that has any. */
  words: Meanings[];
  /** It has a word such as "only", "must" or "via", and so rules on something. */
  isRuling: boolean;
  denies: boolean;
  /** It names several things. */
  isList: boolean;
  /** "Users can search for recipes" asks for a feature, and seldom says how it works. */
  isWish: boolean;
}

const OPENS_REMARK = wordSet('with without where but via using so because');
const MEANS = wordSet('with via using');
const RULING = wordSet(`only just must always via through by using from solely exclusively as per
  instead rather automatically into`);
const DENYING = wordSet(`no not never without nobody nothing none neither cant cannot dont doesnt
  wont isnt arent shouldnt mustnt neednt zero`);
/** A doubt, a motive or a complaint decides nothing. */
const UNDECIDED =
  /\b(?:maybe|perhaps|possibly|unsure|not sure|whether|somehow|tbd|because|so that|to help|complain\w*|(?:is|are|getting) too|needs? (?:it|this|them)|asking)\b/;
const WISH = /\b(?:able to|can|lets?|allows?|functionalit\w+|features?|wants? to)\b/;
const BRINGS_NAME = wordSet('use using via through by from on in with to our the');
const EMPTY = `need want like use get go come happen thing something someone people yes able allow let
  way work app site website system tool script program feature functionality kind also well new good
  nice easy own other`;
/** Enough for any request that a person types; the rest of a pasted document is not read this way. */
const MOST_WORDS = 600;

function splitClauses(words: Word[]): Word[][] {
  const clauses: Word[][] = [];
  for (const word of words) {
    const previous = clauses.length > 1 ? clauses.at(-1)?.at(-1)?.plain : undefined;
    // In "opened with a fingerprint" the means belongs to its verb.
    const isMeans = MEANS.has(word.plain) && previous?.endsWith('ed');
    if (word.after !== 'space' || (OPENS_REMARK.has(word.plain) && !isMeans)) clauses.push([]);
    clauses.at(-1)?.push(word);
  }
  return clauses;
}

/** Every clause but the first, which names what is wanted. */
export function readRemarks(task: Passage): Remark[] {
  const clauses = splitClauses(task.words.slice(0, MOST_WORDS)).slice(1);
  const empty = clauses.length > 0 ? rootsIn(EMPTY) : new Set();
  let wasWish = false;
  return clauses.flatMap((clause) => {
    const plain = clause.map((word) => word.plain);
    const text = plain.join(' ');
    // A list of wishes goes on past its commas.
    const isWish = WISH.test(text) || (wasWish && clause[0]?.after === 'comma');
    wasWish = isWish;
    // The look has its own reader, and "apply white to the cards" is not about applying or cards.
    if (UNDECIDED.test(text) || findValue(text, 'colour')) return [];
    const words = meaningsOf(plain).flatMap((meanings, at) => {
      const [root] = meanings;
      if (root === undefined || empty.has(root) || DENYING.has(plain[at] ?? '')) return [];
      const isName = /^[A-Z]/.test(clause[at]?.text ?? '') && BRINGS_NAME.has(plain[at - 1] ?? '');
      return [isName ? [...meanings, NAME] : meanings];
    });
    return {
      words,
      isRuling: plain.some((word, at) => RULING.has(word) || (at > 0 && MEANS.has(word))),
      denies: plain.some((word) => DENYING.has(word) || /.{5}less$/.test(word)),
      isList: plain.slice(1).some((word) => word === 'and' || word === 'or'),
      isWish,
    };
  });
}
