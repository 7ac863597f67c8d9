import type { VNode } from 'preact';
import { onPageKey } from '../keyboard';
import { isPopup } from '../state/popup';
import { listed, selected, view } from '../state/selection';
import { key } from '../state/server';
import { historyCursor, isLoaded } from '../state/sessions';
import { Card } from './card';
import { Header } from './header';
import { Icon } from './icon';
import { KeysDialog } from './keys-dialog';
import { Notices } from './notices';
import { Queue } from './queue';
import { SignIn } from './sign-in';
import { useDocumentEvent } from './use-document-event';

function Empty(): VNode | null {
  const isInbox = view.value === 'inbox';
  const isKnown = isInbox ? isLoaded.value : historyCursor.value !== undefined;
  if (!isKnown || listed.value.length > 0) return null;
  const outlook = isPopup ? 'This window closes by itself.' : 'New ones appear here as agents ask.';
  return (
    <div class="empty">
      <Icon name="check" />
      <h2>{isInbox ? 'No questions are waiting' : 'Nothing has been answered yet'}</h2>
      {isInbox && <p>{outlook}</p>}
    </div>
  );
}

/** Left alone, a browser would leave the page for a file that is dropped on it. */
function keepDroppedFile(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

function Inbox(): VNode {
  const session = selected.value;
  useDocumentEvent('keydown', onPageKey);
  useDocumentEvent('dragover', keepDroppedFile);
  useDocumentEvent('drop', keepDroppedFile);
  return (
    <div class="app">
      <Header />
      <Notices />
      <div class="panes">
        {listed.value.length > 0 && <Queue />}
        <main>{session ? <Card key={session.sessionId} session={session} /> : <Empty />}</main>
      </div>
      <KeysDialog />
    </div>
  );
}

export function App(): VNode {
  return key.value ? <Inbox /> : <SignIn />;
}
