import {
  AskfirstError,
  foldForSearch,
  LIMITS,
  type ListRequest,
  type Match,
  searchedTexts,
  searchWords,
  type Session,
} from '@askfirst/protocol';
import type { SearchQuery } from '@askfirst/store';
import { credentialHider } from '../remembering/credentials';
import type { Dependencies } from '../types';
import { passageOf } from './passage';

const DEFAULT_PAGE = 50;
const LARGEST_PAGE = 500;
/** As in the store's own pages. The first session always fits. */
const PAGE_CHARACTERS = 2 * 1024 * 1024;

export interface Scope extends Pick<SearchQuery, 'among' | 'projectDir'> {
  /** Its result goes to a model, so credentials are neither shown nor found. */
  isForAgent?: boolean;
}

export interface Found {
  sessions: Session[];
  matches: Map<string, Match | undefined>;
  nextCursor?: string;
}

export function isSearch({ q = '', project = '' }: ListRequest): boolean {
  return project !== '' || q.trim() !== '';
}

/** Those texts that hold a word, the one with the most first. None unless every word is in one. */
function holding(texts: string[], words: string[]): { text: string; held: string[] }[] {
  const all = texts.map((text) => {
    const folded = foldForSearch(text);
    return { text, held: words.filter((word) => folded.includes(word)) };
  });
  if (!words.every((word) => all.some(({ held }) => held.includes(word)))) return [];
  return all.filter(({ held }) => held.length > 0).sort((a, b) => b.held.length - a.held.length);
}

async function matchIn(
  session: Session,
  words: string[],
  scope: Scope,
): Promise<Match | undefined> {
  let found = holding(searchedTexts(session), words);
  if (scope.isForAgent) {
    const hide = credentialHider(session);
    found = holding(await Promise.all(found.map(({ text }) => hide(text))), words);
  }
  const [best] = found;
  const [longest] = best?.held.toSorted((one, other) => other.length - one.length) ?? [];
  return best && longest ? passageOf(best.text, longest) : undefined;
}

/** The store's index names candidates, and each is checked here. */
export async function search(
  { store }: Dependencies,
  { q = '', project = '', limit = DEFAULT_PAGE, cursor }: ListRequest,
  scope: Scope,
): Promise<Found> {
  if (q.length > LIMITS.labelCharacters) {
    const message = `A search has at most ${LIMITS.labelCharacters} characters`;
    throw new AskfirstError('limit_exceeded', message);
  }
  const words = searchWords(q);
  const found: Found = { sessions: [], matches: new Map() };
  if (words.length === 0 && !project) return found;
  const { among, projectDir } = scope;
  let [room, last] = [PAGE_CHARACTERS, ''];
  // A client's first page often comes with an empty cursor.
  const query = { words, project, among, projectDir, cursor: cursor || undefined };
  for await (const candidate of store.search(query)) {
    const { session } = candidate;
    if (project && foldForSearch(session.project ?? '') !== foldForSearch(project)) continue;
    const match = await matchIn(session, words, scope);
    if (words.length > 0 && !match) continue;
    room -= candidate.size;
    const isFull = room < 0 || found.sessions.length === Math.min(limit, LARGEST_PAGE);
    if (isFull && last) return { ...found, nextCursor: last };
    found.sessions.push(session);
    found.matches.set(session.sessionId, match);
    last = candidate.cursor;
  }
  return found;
}
