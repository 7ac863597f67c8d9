import { type Session, waitsForPerson } from '@askfirst/protocol';
import type { Notifier } from '@askfirst/sessions';
import type { Store } from '@askfirst/store';
import type { Logger } from 'pino';
import { webhookMessage } from './message';
import { postToWebhook, WEBHOOK_TIMEOUT_MS } from './post';

const OUTBOX = 'webhook-outbox';
const POLL_MS = 1000;
const POSTS_AT_ONCE = 4;
/** How long a replica keeps a message to itself. Only one that died takes longer to send it. */
const CLAIM_MS = 2 * WEBHOOK_TIMEOUT_MS;
/** The outbox is one value, so it is kept small. Beyond this the oldest messages are dropped. */
const MOST_MESSAGES = 1000;

interface Message {
  id: string;
  sessionId: string;
  failures: number;
  dueAt: number;
}

export interface OutboxOptions {
  webhookUrl: string;
  serverUrl(): string;
  store: Store;
  logger: Logger;
  onAttempt(result: 'sent' | 'retried' | 'dropped'): void;
}

export interface Outbox extends Notifier {
  start(): void;
  /** Stores what has arrived and finishes the posts under way. Others then send what is left. */
  stop(): Promise<void>;
}

/** Messages wait in the store until one replica has sent them, so they outlive the one that asked. */
export function createOutbox(options: OutboxOptions): Outbox {
  const { webhookUrl, serverUrl, store, logger, onAttempt } = options;
  const arrivals: Message[] = [];
  /** By id: the message to try again, or undefined if it is done with. */
  const results = new Map<string, Message | undefined>();
  const posts = new Set<Promise<void>>();
  let poll: NodeJS.Timeout | undefined;
  let latestExchange = Promise.resolve();
  let isQueued = false;

  async function send(message: Message): Promise<Message | undefined> {
    const { sessionId, failures } = message;
    const session = await store.get(sessionId);
    if (!session || !waitsForPerson(session)) return undefined;
    const failure = await postToWebhook(
      webhookUrl,
      await webhookMessage(session, serverUrl()),
      failures,
    );
    onAttempt(!failure ? 'sent' : failure.retryInMs ? 'retried' : 'dropped');
    if (failure) logger.warn({ sessionId, ...failure }, 'The webhook failed');
    if (!failure?.retryInMs) return undefined;
    return { ...message, failures: failures + 1, dueAt: Date.now() + failure.retryInMs };
  }

  function startPost(message: Message): void {
    const post = send(message)
      .catch(() => ({ ...message, dueAt: Date.now() + POLL_MS }))
      .then((result) => {
        results.set(message.id, result);
        posts.delete(post);
        exchangeSoon();
      });
    posts.add(post);
  }

  /** One write stores the arrivals and the results, and claims what is due. */
  async function exchange(): Promise<void> {
    const room = poll ? POSTS_AT_ONCE - posts.size : 0;
    const isDue = ({ dueAt }: Message): boolean => dueAt <= Date.now();
    if (arrivals.length + results.size === 0) {
      const stored = room > 0 ? ((await store.readValue(OUTBOX)) as Message[]) : undefined;
      if (!stored?.some(isDue)) return;
    }

    const [added, settled] = [[...arrivals], new Map(results)];
    let claimed: Message[] = [];
    let dropped = 0;
    await store.updateValue(OUTBOX, (stored = []) => {
      // By id, because a write that seemed to fail may have been made.
      const byId = new Map([...(stored as Message[]), ...added].map((one) => [one.id, one]));
      const all = [...byId.values()].flatMap((one) =>
        settled.has(one.id) ? (settled.get(one.id) ?? []) : one,
      );
      dropped = Math.max(0, all.length - MOST_MESSAGES);
      const kept = all.slice(dropped);
      claimed = kept.filter(isDue).slice(0, room);
      return kept.map((one) =>
        claimed.includes(one) ? { ...one, dueAt: Date.now() + CLAIM_MS } : one,
      );
    });
    arrivals.splice(0, added.length);
    settled.forEach((_result, id) => results.delete(id));
    if (dropped > 0) logger.warn({ dropped }, "The webhook's outbox is full");
    claimed.forEach(startPost);
  }

  function exchangeSoon(): void {
    if (isQueued) return;
    isQueued = true;
    latestExchange = latestExchange.then(() => {
      isQueued = false;
      // While the store is down all stays as it is, for the next poll.
      return exchange().catch(() => undefined);
    });
  }

  return {
    questionsWait({ sessionId, questions }: Session) {
      // A follow-up round is a message of its own.
      arrivals.push({ id: `${sessionId}/${questions.length}`, sessionId, failures: 0, dueAt: 0 });
      exchangeSoon();
    },
    start() {
      poll = setInterval(exchangeSoon, POLL_MS);
    },
    async stop() {
      clearInterval(poll);
      poll = undefined;
      await latestExchange;
      await Promise.all(posts);
      await latestExchange;
    },
  };
}
