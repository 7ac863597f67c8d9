import type { Signal } from '@preact/signals';
import type { TargetedInputEvent, VNode } from 'preact';
import { focusSearch } from '../focus';
import { isForInputMethod, MODIFIER } from '../keyboard';
import {
  clearSearch,
  isListed,
  isSearching,
  listingProblem,
  project,
  projectNames,
  whenListed,
  words,
} from '../state/listing';
import { hasMore, listed } from '../state/rows';
import { select, selectedId, showView, view } from '../state/selection';
import { plural } from '../text/wording';
import { Icon, IconButton } from './icon';

/** The card takes the focus once the search has let go of it. */
function leaveFor(field: HTMLElement, sessionId = selectedId.peek()): void {
  field.blur();
  if (sessionId) select(sessionId);
}

async function goToFirstResult(field: HTMLElement, place: 'card' | 'row'): Promise<void> {
  const isCurrent = !isSearching.peek() || (await whenListed());
  // The rows are drawn by then.
  await new Promise((resolve) => setTimeout(resolve));
  const [first] = listed.peek();
  if (!isCurrent || !first || document.activeElement !== field) return;
  if (place === 'card') return leaveFor(field, first.sessionId);
  if (first.sessionId !== selectedId.peek()) select(first.sessionId);
  document.querySelector<HTMLElement>('.row')?.focus();
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (!(target instanceof HTMLInputElement) || isForInputMethod(event)) return;
  if (ctrlKey || metaKey || altKey) return;
  if (key === 'Enter') void goToFirstResult(target, 'card');
  // In the project's field, that arrow opens the suggestions.
  else if (key === 'ArrowDown' && !target.list) void goToFirstResult(target, 'row');
  else if (key === 'Escape' && (words.peek() || project.peek())) clearSearch();
  else if (key === 'Escape') leaveFor(target);
  else return;
  event.preventDefault();
}

function writeTo(text: Signal<string>): (event: TargetedInputEvent<HTMLInputElement>) => void {
  return ({ currentTarget }) => (text.value = currentTarget.value);
}

function outcome(): string {
  if (listingProblem.value) {
    return `${isSearching.value ? 'The search failed' : 'History could not be read'}: ${listingProblem.value}`;
  }
  if (!isSearching.value) return '';
  if (!isListed.value) return 'Searching…';
  const count = plural(listed.value.length, 'result');
  return hasMore.value ? `The first ${count}` : count;
}

export function Search(): VNode {
  const label = view.value === 'inbox' ? 'Search what waits' : 'Search history';
  return (
    <div class="search" role="search" onKeyDown={onKeyDown}>
      <div class="search-words">
        <Icon name="search" />
        <input
          type="search"
          dir="auto"
          autocomplete="off"
          aria-label={label}
          aria-keyshortcuts={MODIFIER === 'Ctrl' ? 'Control+K' : 'Meta+K'}
          placeholder="Search"
          value={words.value}
          onInput={writeTo(words)}
        />
        {isSearching.value ? (
          <IconButton icon="close" label="Clear the search" onClick={clearAndStay} />
        ) : (
          <kbd aria-hidden="true">{MODIFIER} K</kbd>
        )}
      </div>
      <input
        class="search-project"
        list="projects"
        autocomplete="off"
        aria-label="Only this project"
        placeholder="All projects"
        value={project.value}
        onInput={writeTo(project)}
      />
      <datalist id="projects">
        {[...projectNames.value.keys()].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <p class="hint" role="status">
        {outcome()}
      </p>
    </div>
  );
}

function clearAndStay(): void {
  clearSearch();
  focusSearch();
}

export function NothingFound(): VNode {
  const isInbox = view.value === 'inbox';
  return (
    <div class="empty nothing-found">
      <Icon name="search" />
      <h2>{isInbox ? 'Nothing that waits matches' : 'Nothing in History matches'}</h2>
      {words.value.trim() && <p>Every word must occur in the questions, answers or notes.</p>}
      {project.value.trim() && <p>The project’s name must be whole.</p>}
      <button class="button" onClick={() => showView(isInbox ? 'history' : 'inbox')}>
        {isInbox ? 'Look among past questions' : 'Look among waiting questions'}
      </button>
    </div>
  );
}
