import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { signOut } from '../state/account';
import { hasDraft } from '../state/drafts';
import { sessions } from '../state/sessions';
import { storedNames } from '../state/storage';
import { model } from '../state/store';
import { ConfirmDialog } from './confirm-dialog';
import { IconButton } from './icon';

/** In any tab, and also those that the browser could not store. */
export function countDrafts(): number {
  const sessionIds = new Set([...storedNames('draft.'), ...sessions.value.keys()]);
  return [...sessionIds].filter(hasDraft).length + (model.value.aside ? 1 : 0);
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
      {drafts > 0 && (
        <ConfirmDialog
          title={drafts === 1 ? 'You have an unsent draft' : `You have ${drafts} unsent drafts`}
          action="Discard and sign out"
          onConfirm={signOut}
          onClose={() => setDrafts(0)}
        >
          <p>Signing out discards what you have typed, chosen and attached, in every tab.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
