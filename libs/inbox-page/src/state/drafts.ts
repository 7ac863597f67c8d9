// Keeps the model's drafts in the browser, where a reload and other tabs find them.
import { computed, effect } from '@preact/signals';
import { delMany } from 'idb-keyval';
import { type Draft, holdsInput, imageIdsIn, NO_DRAFT } from '../model/draft';
import { draftIn, withEntry } from '../model/model';
import { onStoredElsewhere, readStored, storedNames, writeStored } from './storage';
import { dispatch, model } from './store';

const GROUP = 'draft.';
const ASIDE = 'aside';

export const drafts = computed(() => model.value.drafts);
const aside = computed(() => model.value.aside);

/** What the browser holds, so that nothing read from it is written back. */
let stored: ReadonlyMap<string, Draft> = new Map();
let storedAside = '';

export function hasDraft(sessionId: string): boolean {
  return holdsInput(draftIn({ drafts: drafts.value }, sessionId));
}

function load(sessionId: string): void {
  const draft = readStored<Draft>(GROUP + sessionId);
  stored = withEntry(stored, sessionId, draft);
  dispatch({ type: 'stored', sessionId, draft });
}

function loadAside(): void {
  storedAside = readStored(ASIDE) ?? '';
  dispatch({ type: 'setAside', text: storedAside });
}

function save(sessionId: string, draft: Draft | undefined): void {
  const inUse = imageIdsIn(draft ?? NO_DRAFT);
  const unused = imageIdsIn(stored.get(sessionId) ?? NO_DRAFT).filter((id) => !inUse.includes(id));
  if (unused.length > 0) delMany(unused).catch(() => undefined);
  writeStored(GROUP + sessionId, draft);
}

export function startKeepingDrafts(): void {
  storedNames(GROUP).forEach(load);
  loadAside();
  onStoredElsewhere(GROUP, load);
  onStoredElsewhere(ASIDE, loadAside);
  effect(() => {
    const latest = drafts.value;
    for (const sessionId of new Set([...stored.keys(), ...latest.keys()])) {
      if (latest.get(sessionId) !== stored.get(sessionId)) save(sessionId, latest.get(sessionId));
    }
    stored = latest;
  });
  effect(() => {
    if (aside.value !== storedAside) writeStored(ASIDE, aside.value || undefined);
    storedAside = aside.value;
  });
}
