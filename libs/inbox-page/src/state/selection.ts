// The card that shows, and the address that names it.
import { computed, effect, untracked } from '@preact/signals';
import { GONE } from '../model/endings';
import type { View } from '../model/model';
import { explain } from './server';
import { isLoaded, newsOf, sessions } from './sessions';
import { dispatch, model } from './store';

export const view = computed(() => model.value.view);
export const selectedId = computed(() => model.value.card?.sessionId);
export const selected = computed(() => sessions.value.get(selectedId.value ?? ''));
export const link = computed(() => model.value.link);

export function select(sessionId: string): void {
  dispatch({ type: 'select', sessionId });
}

export function showView(next: View): void {
  dispatch({ type: 'view', view: next });
}

/** For `/inbox#SESSION_ID`. */
export function openLink(sessionId: string): void {
  if (sessionId) dispatch({ type: 'link', sessionId });
}

async function followLink(sessionId: string): Promise<void> {
  let problem: string | undefined;
  try {
    const news = await newsOf(sessionId);
    dispatch({ type: 'read', ...news });
    if (news.goneIds) problem = `That question is no longer in the inbox. ${GONE}`;
  } catch (error) {
    problem = `That question could not be read: ${explain(error)}`;
  }
  dispatch({ type: 'linkRead', sessionId, problem });
}

export function startSelecting(): void {
  effect(() => {
    const { sessionId, problem } = link.value ?? {};
    if (isLoaded.value && sessionId && !problem) untracked(() => void followLink(sessionId));
  });
  effect(() => {
    const sessionId = link.value?.sessionId ?? selectedId.value;
    const fragment = sessionId ? `#${sessionId}` : '';
    if (!isLoaded.value || fragment === location.hash) return;
    // No new entry in the history, without which a page may not close its window.
    window.history.replaceState(null, '', location.pathname + location.search + fragment);
  });
}
