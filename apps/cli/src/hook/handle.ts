import type { ClientEvent } from '@askfirst/agents';
import { loadSettings, mayHaveAsked } from '@askfirst/runtime/glance';
import type { Send } from './chat';
import { WaiterSeat } from './waiter-seat';

/** Most events come from chats that askfirst has nothing of, and end here. */
export async function handle(
  event: Exclude<ClientEvent, { kind: 'own-tool' }>,
  send: Send,
): Promise<void> {
  const settings = loadSettings();
  const seat = new WaiterSeat(settings.home, event.conversationId);
  if (event.kind === 'prompt') seat.reopen();
  if (event.kind === 'chat-over') seat.close();
  // At once, so that a prompt that comes meanwhile unseats it.
  if (event.kind === 'stop' && event.waking) seat.take();
  try {
    const isAsking = 'questions' in event || 'allow' in event;
    const orEarlier = event.kind === 'stop' && event.waking !== undefined;
    if (!isAsking && !(await mayHaveAsked(settings, event.conversationId, { orEarlier }))) return;
    await (await import('./act')).act(event, { settings, seat, send });
  } finally {
    seat.leave();
  }
}
