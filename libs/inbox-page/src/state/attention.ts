import type { InboxSession } from '@askfirst/protocol';
import { quoteQuestion } from '@askfirst/text';
import { effect, signal, untracked } from '@preact/signals';
import { latestReply, questionOf } from '../text/wording';
import { flash } from './notices';
import { originOf } from './origins';
import { isPopup } from './popup';
import { openLink, selectedId } from './selection';
import { openCount, outline, queue, sessions, stillOpen } from './sessions';
import { readStored, writeStored } from './storage';

export const canNotify = 'Notification' in window && isSecureContext;
export const notifies = signal(
  canNotify && Notification.permission === 'granted' && readStored('notify') !== false,
);
export const sounds = signal(readStored('sound') === true);
/** For screen readers. */
export const announcement = signal('');

let audio: AudioContext | undefined;

function chime(): void {
  const context = (audio ??= new AudioContext());
  // A browser may keep a page silent until it is touched, and would play the notes only then.
  const askedAt = Date.now();
  void context.resume().then(() => {
    if (Date.now() - askedAt > 1000) return;
    [660, 880].forEach((frequency, position) => {
      const start = context.currentTime + position * 0.12;
      const tone = new OscillatorNode(context, { frequency });
      const volume = new GainNode(context, { gain: 0.12 });
      volume.gain.setTargetAtTime(0, start, 0.08);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + 0.6);
    });
  });
}

export function toggleSound(): void {
  sounds.value = !sounds.value;
  writeStored('sound', sounds.value);
  if (sounds.value) chime();
}

export async function toggleNotifications(): Promise<void> {
  const isWanted = !notifies.value;
  notifies.value = isWanted && (await Notification.requestPermission()) === 'granted';
  writeStored('notify', notifies.value);
  if (isWanted && !notifies.value) flash('The browser blocks notifications for this page.');
}

function notify(session: InboxSession, body: string): void {
  const { sessionId } = session;
  try {
    new Notification(originOf(session), { body, tag: sessionId }).onclick = () => {
      window.focus();
      openLink(sessionId);
    };
  } catch {
    // Chrome on Android lets only a service worker notify.
    notifies.value = false;
  }
}

function callAttentionTo(session: InboxSession, what: string, quote: string): void {
  announcement.value = `${what} from ${originOf(session)}: ${quote}`;
  if (sounds.value) chime();
  if (notifies.value && !document.hasFocus()) notify(session, quote);
}

function callAttentionToReplies(): void {
  let before = sessions.peek();
  effect(() => {
    for (const [sessionId, session] of sessions.value) {
      const [reply, known] = [latestReply(session), before.get(sessionId)];
      if (!reply || !known || latestReply(known)?.id === reply.id) continue;
      untracked(() => {
        callAttentionTo(session, 'Reply', quoteQuestion(reply.text));
        if (sessionId !== selectedId.value) flash(`${originOf(session)} has replied`);
      });
    }
    before = sessions.value;
  });
}

export function startCallingAttention(): void {
  effect(() => {
    document.title = openCount.value > 0 ? `(${openCount.value}) askfirst` : 'askfirst';
  });

  // What a tab finds when it opens is no news. What a pop-up finds is why it opened.
  let seen = isPopup ? new Set<string>() : undefined;
  effect(() => {
    if (!outline.value) return;
    const newest = queue.value.findLast(({ sessionId }) => seen && !seen.has(sessionId));
    seen = new Set([...queue.value, ...stillOpen.value].map(({ sessionId }) => sessionId));
    if (newest) untracked(() => callAttentionTo(newest, 'New question', questionOf(newest)));
  });
  callAttentionToReplies();
}
