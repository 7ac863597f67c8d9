import { openQuestionIds, type Session, waitsForPerson } from '@askfirst/protocol';
import { type Channel, type Host, type Lane, RANK } from '../channel';
import { digestOf } from '../digest';
import { isFault } from '../fault';
import { webhookMessage } from './message';
import { postToWebhook } from './post';

const POSTS: Lane = { name: 'posts', gapMs: 0, atOnce: 4 };

export type WebhookResult = 'sent' | 'retried' | 'dropped';

export interface WebhookSettings {
  url: string;
  /** For the link to the card. */
  serverUrl?: string;
  onAttempt?(result: WebhookResult): void;
}

/** One post for a session that waits, and another whenever it gains questions. */
export function webhookChannel({ store }: Host, settings: WebhookSettings): Channel {
  const { url, serverUrl, onAttempt } = settings;
  const id = `webhook:${digestOf(url)}`;
  const records = store.recordsOf(id);

  async function post(session: Session): Promise<void> {
    const { sessionId } = session;
    const message = await webhookMessage(session, serverUrl);
    const fault = await postToWebhook(url, message).catch((error: unknown) => error);
    const isRetried = isFault(fault, 'outage');
    onAttempt?.(!fault ? 'sent' : isRetried ? 'retried' : 'dropped');
    if (!isRetried) {
      const value = openQuestionIds(session);
      await records.update(sessionId, () => ({ sessionId, kind: 'aside', value }));
    }
    if (fault) throw fault;
  }

  return {
    id,
    title: 'The webhook',
    async plan(sessionId, session) {
      if (!session || !waitsForPerson(session)) return [];
      const posted = ((await records.get(sessionId))?.value ?? []) as string[];
      if (openQuestionIds(session).every((questionId) => posted.includes(questionId))) return [];
      // Not the session's own time, which another machine's clock may have put in the future.
      const dueAt = Math.min(Date.parse(session.lastUpdated), Date.now());
      const key = `${sessionId} ${session.questions.length}`;
      return [{ key, lanes: [POSTS], rank: RANK.question, dueAt, run: () => post(session) }];
    },
  };
}
