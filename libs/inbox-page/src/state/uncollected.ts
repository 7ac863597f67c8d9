// Follows what was sent from this browser until its agent has it, also through a reload.
import { computed, effect, signal } from '@preact/signals';
import { goneIds, sessions } from './sessions';
import { storedNames, writeStored } from './storage';
import { model } from './store';

const GROUP = 'sent.';

export const sentIds = signal<string[]>([]);
/** The session that this tab sent to last. */
export const lastSentId = signal<string | undefined>(undefined);

/** An agent that waits will get its share when the call ends, so that needs no notice. */
export const uncollected = computed(() =>
  sentIds.value.flatMap((sessionId) => {
    const session = sessions.value.get(sessionId);
    return session && !session.collected && !session.waiting ? session : [];
  }),
);

export function stopFollowing(sessionIds: string[]): void {
  if (sessionIds.length === 0) return;
  for (const sessionId of sessionIds) writeStored(GROUP + sessionId, undefined);
  sentIds.value = sentIds.peek().filter((sessionId) => !sessionIds.includes(sessionId));
}

export function startFollowingSent(): void {
  sentIds.value = storedNames(GROUP);
  const remark = computed(() => model.value.remark);
  effect(() => {
    const sentId = remark.value?.sentId;
    if (!sentId) return;
    writeStored(GROUP + sentId, true);
    lastSentId.value = sentId;
    sentIds.value = [...new Set([...sentIds.peek(), sentId])];
  });
  effect(() =>
    stopFollowing(
      sentIds.value.filter((id) => goneIds.value.has(id) || sessions.value.get(id)?.collected),
    ),
  );
}
