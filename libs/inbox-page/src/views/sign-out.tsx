import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { signOut } from '../state/account';
import { hasDraft } from '../state/drafts';
import { sessions } from '../state/sessions';
import { storedNames } from '../state/storage';
import { model } from '../state/store';
import { IconButton } from './icon';

/** In any tab, and also those that the browser could not store. */
export function countDrafts(): number {
  const sessionIds = new Set([...storedNames('draft.'), ...sessions.value.keys()]);
  return [...sessionIds].filter(hasDraft).length + (model.value.aside ? 1 : 0);
}

/** The card behind the dialog listens on the document. */
function keepFromCard(event: Event): void {
  event.stopPropagation();
}

function DiscardDialog({ drafts, onClose }: { drafts: number; onClose(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="sign-out"
      aria-labelledby="sign-out-title"
      tabIndex={-1}
      onClose={onClose}
      onKeyDown={keepFromCard}
      onPaste={keepFromCard}
    >
      <h2 id="sign-out-title">
        {drafts === 1 ? 'You have an unsent draft' : `You have ${drafts} unsent drafts`}
      </h2>
      <p>Signing out discards what you have typed, chosen and attached, in every tab.</p>
      <div>
        <button class="button" onClick={() => dialog.current?.close()}>
          Cancel
        </button>
        <button class="button primary danger" onClick={signOut}>
          Discard and sign out
        </button>
      </div>
    </dialog>
  );
}

export function SignOut(): VNode {
  const [drafts, setDrafts] = useState(0);
  const begin = (): void => {
    const count = countDrafts();
    if (count === 0) signOut();
    else setDrafts(count);
  };
  return (
    <>
      <IconButton icon="leave" label="Sign out" onClick={begin} />
      {drafts > 0 && <DiscardDialog drafts={drafts} onClose={() => setDrafts(0)} />}
    </>
  );
}
