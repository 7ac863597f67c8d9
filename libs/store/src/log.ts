// A conversation's log: a counter, and for each number the session that holds that event.
import { type Session, UNNUMBERED } from '@askfirst/protocol';
import { toConversationColumn } from './conversation-column';
import type { Connection } from './driver';

/** The counter's row stays locked until the commit, so no reader sees a number before a lower one. */
async function appendToLog(
  connection: Connection,
  conversation: string,
  sessionId: string,
  count: number,
): Promise<number> {
  const [counter] = await connection.all<{ last_event: number }>(
    `INSERT INTO conversations (id, last_event) VALUES ($1, $2) ON CONFLICT (id)
     DO UPDATE SET last_event = conversations.last_event + excluded.last_event RETURNING last_event`,
    [conversation, count],
  );
  const last = counter?.last_event ?? count;
  for (let seq = last - count + 1; seq <= last; seq += 1) {
    await connection.run('INSERT INTO events (conversation, seq, session_id) VALUES ($1, $2, $3)', [
      conversation,
      seq,
      sessionId,
    ]);
  }
  return last - count;
}

/**
 * `after`, with numbers for its new events, or for all if it has passed to another conversation.
 * A session without one counts by itself.
 */
export async function numberEvents(
  connection: Connection,
  before: Session | undefined,
  after: Session,
): Promise<Session> {
  const { events = [], sessionId } = after;
  const [earlier, current] = [before, after].map(
    (session) => session?.conversation && toConversationColumn(session.conversation),
  );
  const fresh = new Set(events.filter(({ seq }) => seq === UNNUMBERED || earlier !== current));
  if (fresh.size === 0) return after;
  if (earlier && earlier !== current) {
    await connection.run('DELETE FROM events WHERE session_id = $1', [sessionId]);
  }
  let last = current
    ? await appendToLog(connection, current, sessionId, fresh.size)
    : Math.max(...[...(before?.events ?? []), ...events].map(({ seq }) => seq));
  return {
    ...after,
    events: events.map((event) => (fresh.has(event) ? { ...event, seq: (last += 1) } : event)),
  };
}
