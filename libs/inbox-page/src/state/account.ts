// Who is signed in, and what becomes of their drafts when that changes.
import type { KeyHolder } from '@askfirst/protocol';
import { batch, effect, signal } from '@preact/signals';
import { keepSecret } from './local-host';
import { call, explain, isKeyRefusal, isLocal, isOffline, key, refusedKey } from './server';
import {
  handOver,
  onStoredElsewhere,
  personalNames,
  readStored,
  reloadOnHandover,
  removeUnusedImages,
  takeFromRoot,
  unclaimedRootKey,
  writeStored,
} from './storage';

/** Whose the stored drafts are. It outlasts a key that is no longer accepted. */
export const person = signal(readStored<KeyHolder>('person'));
/** Why the last link did not sign in. */
export const linkProblem = signal('');

function holderOf(withKey: string): Promise<KeyHolder> {
  return call('me', { withKey });
}

function keepPerson(holder: KeyHolder): void {
  person.value = holder;
  writeStored('person', holder);
}

function useKey(accepted: string | undefined): void {
  batch(() => {
    key.value = accepted;
    refusedKey.value = undefined;
    linkProblem.value = '';
  });
}

/** Whether what this browser holds, if anything, is for the holder of this key. */
function mayKeepAll(newKey: string, holder: KeyHolder): boolean {
  const lastKey = readStored('key') ?? refusedKey.peek();
  if (lastKey === newKey || (!lastKey && personalNames().length === 0)) return true;
  // Version 0.1 did not store whose its drafts were. They go only to a server's one unnamed key.
  const last = person.peek() ?? { name: null, isAmbiguous: false };
  return last.name === holder.name && !last.isAmbiguous && !holder.isAmbiguous;
}

export async function signInWithKey(newKey: string): Promise<void> {
  const holder = await holderOf(newKey);
  if (!mayKeepAll(newKey, holder)) return handOver({ person: holder, key: newKey });
  keepPerson(holder);
  // Removed first, so that other tabs hear of a key that is accepted once more.
  writeStored('key', undefined);
  writeStored('key', newKey);
  useKey(newKey);
}

/** The local page has one person, whatever its secret is now. */
export async function signInWithTicket(ticket: string): Promise<void> {
  if (!isLocal) return;
  try {
    const reply = await call<{ key: string; secret: string }>('sign-in', {
      body: { ticket },
      withKey: '',
    });
    const signIn = crypto.randomUUID();
    await keepSecret(signIn, reply.secret);
    writeStored('key', signIn);
    useKey(signIn);
  } catch (error) {
    linkProblem.value = explain(error);
  }
}

export function signOut(): void {
  history.replaceState(null, '', location.pathname + location.search);
  void handOver();
}

/** Tried once, as it may be the key of another server of this host. */
async function claimRootKey(rootKey: string): Promise<void> {
  try {
    const holder = await holderOf(rootKey);
    await handOver({ ...takeFromRoot(), person: holder, triedRootKey: true });
  } catch (error) {
    if (isKeyRefusal(error)) writeStored('triedRootKey', true);
  }
}

export async function startAccount(): Promise<void> {
  reloadOnHandover();
  onStoredElsewhere('person', () => (person.value = readStored('person')));
  onStoredElsewhere('key', () => useKey(readStored('key')));
  // A server that was away may have come back with another name for the key.
  effect(() => {
    if (key.value && !isOffline.value) holderOf(key.value).then(keepPerson, () => undefined);
  });
  if (key.peek()) return;
  // Another tab may have been storing an image while its person signed out.
  void removeUnusedImages();
  const rootKey = unclaimedRootKey();
  if (rootKey && !readStored('triedRootKey')) await claimRootKey(rootKey);
}
