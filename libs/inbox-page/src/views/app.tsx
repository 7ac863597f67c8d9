import type { VNode } from 'preact';
import { onFocusIn, onKey, onPasteText, onPointerDown } from '../keyboard';
import { shownSession } from '../model/model';
import { isListed } from '../state/listing';
import { isPopup } from '../state/popup';
import { listed, showsResults } from '../state/rows';
import { link, openLink, showView, view } from '../state/selection';
import { key } from '../state/server';
import { isLoaded, openCount } from '../state/sessions';
import { model } from '../state/store';
import { Card } from './card';
import { StoredDecisions } from './decisions';
import { Header } from './header';
import { Icon } from './icon';
import { KeysDialog } from './keys-dialog';
import { Notices } from './notices';
import { Queue } from './queue';
import { NothingFound } from './search';
import { SignIn } from './sign-in';
import { useDocumentEvent } from './use-document-event';
import { Verbatim } from './verbatim';

function Empty(): VNode | null {
  if (showsResults.value) return isListed.value ? <NothingFound /> : null;
  const isInbox = view.value === 'inbox';
  const isKnown = isInbox ? isLoaded.value : isListed.value;
  if (!isKnown || (isInbox ? openCount.value : listed.value.length) > 0) return null;
  const outlook = isPopup ? 'This window closes by itself.' : 'New ones appear here as agents ask.';
  return (
    <div class="empty">
      <Icon name="check" />
      <h2>{isInbox ? 'No questions are waiting' : 'Nothing has been answered yet'}</h2>
      {isInbox && <p>{outlook}</p>}
    </div>
  );
}

function DeadLink({ sessionId, problem }: { sessionId: string; problem: string }): VNode {
  return (
    <div class="empty dead-link">
      <h2>This link opens no question</h2>
      <p role="alert">
        <Verbatim text={problem} />
      </p>
      <button class="button" onClick={() => openLink(sessionId)}>
        Try again
      </button>
      <button class="button" onClick={() => showView('inbox')}>
        Show what is waiting
      </button>
    </div>
  );
}

function Main(): VNode | null {
  const { card } = model.value;
  const session = shownSession(model.value);
  if (card && session) return <Card key={card.sessionId} session={session} card={card} />;
  if (!link.value) return <Empty />;
  const { sessionId, problem } = link.value;
  return problem ? <DeadLink sessionId={sessionId} problem={problem} /> : null;
}

/** Left alone, a browser would leave the page for a file that is dropped on it. */
function keepDroppedFile(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

function Inbox(): VNode {
  useDocumentEvent('keydown', onKey);
  useDocumentEvent('paste', onPasteText);
  useDocumentEvent('pointerdown', onPointerDown);
  useDocumentEvent('focusin', onFocusIn);
  useDocumentEvent('dragover', keepDroppedFile);
  useDocumentEvent('drop', keepDroppedFile);
  return (
    <div class="app">
      <Header />
      <Notices />
      {view.value === 'history' && <StoredDecisions />}
      <div class="panes">
        <Queue />
        <main>
          <Main />
        </main>
      </div>
      <KeysDialog />
    </div>
  );
}

export function App(): VNode {
  return key.value ? <Inbox /> : <SignIn />;
}
