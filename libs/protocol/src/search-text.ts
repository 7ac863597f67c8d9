// What a search looks in, and how it compares. The store's index and the search must agree on both.
import type { Session } from './session';

/** Equal for texts that differ only in letter case, or in the width or composition of characters. */
export function foldForSearch(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('ß', 'ss')
    .replaceAll('i\u0307', 'i');
}

export function searchWords(text: string): string[] {
  return [...new Set(foldForSearch(text).match(/\S+/g))];
}

/** In the order in which a passage says most. A bare yes or no says nothing, and is left out. */
export function searchedTexts(session: Session): string[] {
  const { title, questions, answers, replaced = [], messages = [], closed } = session;
  const approvals = new Set(questions.filter(({ kind }) => kind === 'confirm').map(({ id }) => id));
  return [
    ...[...answers, ...replaced].flatMap(({ questionId, answer, note, comments = [] }) => [
      ...(approvals.has(questionId) ? [] : [answer].flat()),
      note,
      ...comments.map(({ text }) => text),
    ]),
    ...questions.map(({ text }) => text),
    title,
    ...messages.map(({ text }) => text),
    closed?.reason,
    ...questions.flatMap(({ details, options }) => [details, ...options]),
  ].filter((text): text is string => !!text);
}
