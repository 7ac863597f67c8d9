// What outlasts a card: each question's draft, and what Ctrl+Y inserts.
import type { Question } from '@askfirst/protocol';
import { BOUNCE_MS, type Card, GUARD_MS } from './card';
import {
  blankForm,
  type Draft,
  focusedRow,
  isApproval,
  leadsAway,
  type Offer,
  textRow,
  writingOf,
} from './form';

interface Kept {
  question: Question;
  draft: Draft;
  isSent: boolean;
}

export interface Desk {
  kept: ReadonlyMap<string, Kept>;
  clipboard: string;
}

export const EMPTY_DESK: Desk = { kept: new Map(), clipboard: '' };

export interface Subject {
  sessionId: string;
  question: Question;
  offer: Offer;
  /** The person called it up, with Back or from those left for later. */
  isChosen?: boolean;
  leadsToEarlier?: boolean;
}

export function deal(desk: Desk, subject: Subject, now: number): Card {
  const { sessionId, question, offer, isChosen, leadsToEarlier = false } = subject;
  const key = `${sessionId}/${question.id}${offer.earlier ? '/change' : ''}`;
  const form = blankForm(question, offer);
  const kept = desk.kept.get(key);
  const isKnown = kept ?? offer.earlier ?? offer.changeable;
  const isExpected = isChosen && isKnown && !isApproval(question);
  return {
    ...form,
    // A session's card may have other rows by now.
    draft: kept
      ? { ...kept.draft, ...(offer.changeable && { focus: form.draft.focus }) }
      : form.draft,
    key,
    guard: isExpected
      ? { until: now + BOUNCE_MS, ignores: 'enter' }
      : { until: now + GUARD_MS, ignores: 'all' },
    stray: '',
    clipboard: offer.earlier?.words ?? desk.clipboard,
    leadsToEarlier,
    isBegun: kept !== undefined,
    isSending: false,
  };
}

/**
 * Takes a card off the screen. A sent draft is kept only if the person can come back to it, and the
 * words on a closed card go to the clipboard.
 */
export function putAway(desk: Desk, card: Card, fate: 'left' | 'revisable' | 'done'): Desk {
  const { key, question, rows } = card;
  const focus = leadsAway(focusedRow(card)) ? textRow(rows) : card.draft.focus;
  const earlier = desk.kept.get(key);
  const isAsSent = earlier?.isSent === true && writingOf(earlier.draft) === writingOf(card.draft);
  const kept = new Map(desk.kept);
  if (fate === 'done' || card.closed) kept.delete(key);
  else {
    const isSent = fate === 'revisable' || isAsSent;
    kept.set(key, { question, draft: { ...card.draft, focus }, isSent });
  }
  return { kept, clipboard: (card.closed && writingOf(card.draft)) || card.clipboard };
}

/** Removes the drafts of questions that will not be shown again, and gives their unsent words. */
export function clear(
  desk: Desk,
  isStillOpen: (sessionId: string, question: Question) => boolean,
): { desk: Desk; unsent: { question: Question; words: string }[] } {
  const kept = new Map(desk.kept);
  const unsent = [...desk.kept].flatMap(([key, { question, draft, isSent }]) => {
    if (isStillOpen(key.slice(0, key.indexOf('/')), question)) return [];
    kept.delete(key);
    const words = writingOf(draft);
    return words === undefined || isSent ? [] : { question, words };
  });
  return { desk: { kept, clipboard: unsent.at(-1)?.words ?? desk.clipboard }, unsent };
}
