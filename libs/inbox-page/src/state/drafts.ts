import { signal } from '@preact/signals';
import { delMany } from 'idb-keyval';
import { onStoredElsewhere, readStored, storedNames, writeStored } from './storage';

const GROUP = 'draft.';
/** A draft whose question closed while no page was open can still be read for this long. */
const ORPHAN_MS = 24 * 3_600_000;

export interface AnswerDraft {
  chosen: string[];
  /** The answer, or beside a choice its note. */
  text: string;
  /** Keys of files in IndexedDB, which alone has room for them. */
  imageIds: string[];
  pass?: 'skip' | 'delegate';
  remember?: boolean;
}

interface Draft {
  answers: Record<string, AnswerDraft>;
  /** The question that the person was at. */
  place?: string;
  reason?: string;
  savedAt: number;
}

const NO_ANSWER: AnswerDraft = { chosen: [], text: '', imageIds: [] };
const NO_DRAFT: Draft = { answers: {}, savedAt: 0 };

const drafts = signal<ReadonlyMap<string, Draft | undefined>>(
  new Map(storedNames(GROUP).map((sessionId) => [sessionId, readStored(GROUP + sessionId)])),
);

function put(sessionId: string, draft: Draft | undefined): void {
  drafts.value = new Map(drafts.peek()).set(sessionId, draft);
}

export function draftOf(sessionId: string): Draft {
  return drafts.value.get(sessionId) ?? NO_DRAFT;
}

export function answerDraftOf(sessionId: string, questionId: string): AnswerDraft {
  const { answers } = draftOf(sessionId);
  return (Object.hasOwn(answers, questionId) && answers[questionId]) || NO_ANSWER;
}

export function hasDraft(sessionId: string): boolean {
  return Object.values(draftOf(sessionId).answers).some(
    ({ chosen, text, imageIds, pass }) => chosen.length + text.length + imageIds.length > 0 || pass,
  );
}

export function changeDraft(sessionId: string, fields: Partial<Draft>): void {
  const draft = { ...draftOf(sessionId), ...fields, savedAt: Date.now() };
  put(sessionId, draft);
  writeStored(GROUP + sessionId, draft);
}

export function changeAnswer(sessionId: string, id: string, fields: Partial<AnswerDraft>): void {
  const answer = { ...answerDraftOf(sessionId, id), ...fields };
  changeDraft(sessionId, { answers: { ...draftOf(sessionId).answers, [id]: answer } });
}

export function forgetImages(imageIds: string[]): void {
  if (imageIds.length > 0) delMany(imageIds).catch(() => undefined);
}

export function discardAnswer(sessionId: string, questionId: string): void {
  forgetImages(answerDraftOf(sessionId, questionId).imageIds);
  const others = Object.entries(draftOf(sessionId).answers).filter(([id]) => id !== questionId);
  changeDraft(sessionId, { answers: Object.fromEntries(others) });
}

export function discardDraft(sessionId: string): void {
  forgetImages(Object.values(draftOf(sessionId).answers).flatMap(({ imageIds }) => imageIds));
  put(sessionId, undefined);
  writeStored(GROUP + sessionId, undefined);
}

export function discardOrphans(waitingIds: string[]): void {
  for (const [sessionId, draft] of drafts.peek()) {
    const isOld = draft && draft.savedAt + ORPHAN_MS < Date.now();
    if (isOld && !waitingIds.includes(sessionId)) discardDraft(sessionId);
  }
}

export function shareDraftsBetweenTabs(): void {
  onStoredElsewhere(GROUP, (sessionId) => put(sessionId, readStored(GROUP + sessionId)));
}
