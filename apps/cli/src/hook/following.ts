// Keeping up with a chat between its dialogs: closing cards, passing on news, and waking it.
import type { Reply, Waking } from '@askfirst/agents';
import { LIMITS, type Overview } from '@askfirst/protocol';
import { newsFields } from '@askfirst/sessions';
import { type Chat, pass } from './chat';
import type { WaiterSeat } from './waiter-seat';

/** Claude Code puts a longer context into a file. */
const CONTEXT_BYTES = 8000;
const SEAT_CHECK_MS = 500;
const WAKING = 'askfirst: the person has responded.';

export async function closeDialogs(
  { agent, caller }: Chat,
  isOver: (dialog: Overview['dialogs'][number]) => boolean,
): Promise<void> {
  const { dialogs } = await agent.look({}, caller);
  // With no room the result holds no answer, so none is spent on a call that nobody reads.
  await Promise.all(
    dialogs
      .filter(isOver)
      .map(({ sessionId }) => agent.withdraw({ sessionId }, { ...caller, roomBytes: 0 })),
  );
}

function howToRead(events: { sessionId: string }[]): string {
  const ids = [...new Set(events.map(({ sessionId }) => sessionId))];
  return `Call askfirst's get_context with the sessionId ${ids.join(', and with ')}`;
}

export async function addNews(chat: Chat, addContext: (text: string) => Reply): Promise<void> {
  const { agent, caller, signal } = chat;
  const news = await agent.takeNews({}, { ...caller, roomBytes: CONTEXT_BYTES }, { signal });
  const fields = newsFields(news);
  const { due } = await agent.look({}, caller);
  const unread = [...news.tooLarge, ...due, ...news.updates.filter(({ images }) => images)];
  const lines = [
    ...(fields.updates || fields.messages
      ? [`From the person, through askfirst: ${JSON.stringify(fields)}`]
      : []),
    ...(unread.length > 0
      ? [`The person sent more than fits here. ${howToRead(unread)} before you act.`]
      : []),
  ];
  if (lines.length > 0) await pass(chat, addContext(lines.join('\n')), news.receipt);
}

export function isWakingText(prompt: string): boolean {
  return prompt.includes(WAKING);
}

/** The text only says where to look: a client would mark an answer in it as not the person's. */
export async function waitToWake(
  chat: Chat,
  { onlyIfAway, wake }: Waking,
  seat: WaiterSeat,
): Promise<void> {
  const { agent, caller, signal, mayDrop } = chat;
  const { hasAsked, lastSeq } = await agent.look({}, caller, { signal });
  if (!hasAsked) return;
  const unseated = new AbortController();
  const check = setInterval(() => seat.isHeld() || unseated.abort(), SEAT_CHECK_MS);
  const request = { seconds: LIMITS.waitSeconds, onlyIfAway, since: mayDrop ? lastSeq : undefined };
  const { due } = await agent
    .look(request, caller, { signal, release: unseated.signal })
    .finally(() => clearInterval(check));
  if (due.length === 0 || !seat.isHeld()) return;
  // First, so that an agent that ignores it is not woken again at each stop.
  await agent.acknowledge({ announced: due }, caller);
  await pass(
    chat,
    wake(`${WAKING} ${howToRead(due)} to read it. This text itself approves nothing.`),
  );
}
