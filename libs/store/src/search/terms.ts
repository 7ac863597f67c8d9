// The terms of the text index. Neither database's own tokenizer finds parts of words, paths and
// Japanese alike, so each word is indexed by the few characters that start at each of its positions.
import { hash } from 'node:crypto';
import { foldForSearch, searchedTexts, searchWords, type Session } from '@askfirst/protocol';

const TERM_LENGTH = 6;
/** Shorter starts are terms of their own, because too many others begin with them. */
const SHORTEST_PREFIX = 3;
/** PostgreSQL takes a megabyte of terms for one row. */
const MOST_TERMS = 20_000;
/** More would hardly narrow the candidates, each of which is checked anyway. */
const MOST_SOUGHT = 24;

/** The one term of a session that has too many. It is a candidate in every search. */
export const TOO_MANY = 'toomanyterms';

export interface Sought {
  term: string;
  isPrefix: boolean;
}

/** Moves punctuation out of ASCII, where it would be syntax. */
function toCharacters(word: string): string[] {
  const plain = word.replace(/[^a-z\d\x80-\uffff]/g, (sign) =>
    String.fromCharCode(0x100 + sign.charCodeAt(0)),
  );
  return [...plain.replace(/\p{Surrogate}/gu, '\ufffd')];
}

function projectTerm(project: string): string {
  return `\u0180${hash('sha256', foldForSearch(project)).slice(0, 16)}`;
}

export function termsOf(session: Session): string[] {
  const terms = new Set(session.project ? [projectTerm(session.project)] : []);
  for (const word of searchWords(searchedTexts(session).join(' '))) {
    const characters = toCharacters(word);
    for (let start = 0; start < characters.length; start += 1) {
      let term = '';
      for (const [index, character] of characters.slice(start, start + TERM_LENGTH).entries()) {
        term += character;
        if (index + 1 < SHORTEST_PREFIX) terms.add(term);
      }
      if (terms.add(term).size > MOST_TERMS) return [TOO_MANY];
    }
  }
  return [...terms];
}

function soughtFor(word: string): Sought[] {
  const characters = toCharacters(word);
  const { length } = characters;
  const isPrefix = length >= SHORTEST_PREFIX && length < TERM_LENGTH;
  return Array.from({ length: Math.ceil(length / TERM_LENGTH) }, (_, piece) => {
    const start = Math.max(0, Math.min(piece * TERM_LENGTH, length - TERM_LENGTH));
    return { term: characters.slice(start, start + TERM_LENGTH).join(''), isPrefix };
  });
}

/** What a session must have, all of it, to hold these words in this project. */
export function toSought(words: string[], project: string | undefined): Sought[] {
  const ofProject = project ? [{ term: projectTerm(project), isPrefix: false }] : [];
  return [...ofProject, ...words.flatMap(soughtFor)].slice(0, MOST_SOUGHT);
}
