import { computed, effect, untracked } from '@preact/signals';
import { render } from 'preact';
import { signInWithTicket, startAccount } from './state/account';
import { startCallingAttention } from './state/attention';
import { startClock } from './state/clock';
import { startKeepingDrafts } from './state/drafts';
import { startListing } from './state/listing';
import { goLive } from './state/live';
import { startRemarking } from './state/notices';
import { behaveAsPopup, isClosing, isPopup } from './state/popup';
import { openLink, startSelecting } from './state/selection';
import { startSending } from './state/sending';
import { key } from './state/server';
import { startFollowingSent } from './state/uncollected';
import { App } from './views/app';

/** After the `#` comes a session's id, or a ticket that signs in. */
async function readAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  const ticket = new URLSearchParams(fragment).get('ticket');
  if (!ticket) return openLink(fragment);
  history.replaceState(null, '', location.pathname + location.search);
  await signInWithTicket(ticket);
}

await readAddress();
addEventListener('hashchange', () => void readAddress());

startClock();
await startAccount();
startKeepingDrafts();
startSending();
startRemarking();
startFollowingSent();
startSelecting();
startListing();
startCallingAttention();
if (isPopup) behaveAsPopup();

const liveKey = computed(() => (isClosing.value ? undefined : key.value));
effect(() => (liveKey.value ? untracked(goLive) : undefined));

render(<App />, document.body);
