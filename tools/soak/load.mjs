import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { testing } from './testing.mjs';

export const RETRY_MS = 250;
const PEOPLE = 8;
/** Longer than a run, so that a call that was never woken cannot pass by asking again. */
export const WAIT_SECONDS = 3000;

/** What the REST agents and the people saw. Both maps are by session id. */
export class Load {
  /** @type {Map<string, { question: string, answer: string }>} */
  acknowledged = new Map();
  /** @type {Map<string, { question: string, answer: string }>} */
  received = new Map();
  retries = 0;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
    this.agent = testing.callWith(url, testing.AGENT_KEY);
    this.person = testing.callWith(url, testing.INBOX_KEY);
  }

  /**
   * Sends a request until it gets 200. Only an outage may be the reason that it doesn't.
   * @param {() => Promise<Pick<import('@askfirst/testing').JsonReply, 'status' | 'body'>>} send
   * @returns {Promise<import('@askfirst/testing').JsonReply['body']>}
   */
  async persist(send) {
    for (;;) {
      // nginx's own 502 is not JSON, and so rejects.
      const reply = await send().catch(() => undefined);
      if (reply?.status === 200) return reply.body;
      if (reply && reply.status !== 503) throw new Error(`${reply.status} ${reply.body.error}`);
      this.retries += 1;
      await sleep(RETRY_MS);
    }
  }

  /**
   * @param {string} question
   * @returns {Promise<void>}
   */
  async askAndWait(question) {
    const headers = {
      authorization: `Bearer ${testing.AGENT_KEY}`,
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
    };
    const body = JSON.stringify({ questions: [{ text: question }] });
    const { sessionId } = await this.persist(async () => {
      const response = await fetch(`${this.url}/api/ask`, { method: 'POST', headers, body });
      return { status: response.status, body: await response.json() };
    });
    const request = { sessionId, seconds: WAIT_SECONDS };
    const { answers } = await this.persist(() => this.agent('/api/wait', request));
    this.received.set(sessionId, { question, answer: answers[0]?.answer });
  }

  /** @returns {Promise<import('@askfirst/protocol').InboxSession[]>} */
  readInbox() {
    return testing.readWholeInbox(async (path) => ({
      body: await this.persist(() => this.person(path)),
    }));
  }

  /**
   * Gives each a text of its own.
   * @param {import('@askfirst/protocol').InboxSession[]} sessions
   * @param {(count: number) => void} [onAcknowledged]
   * @returns {Promise<void>}
   */
  async answer(sessions, onAcknowledged) {
    const waiting = [...sessions];
    let count = 0;
    const work = async () => {
      for (let session; (session = waiting.shift());) {
        const { sessionId, title } = session;
        const answer = randomUUID();
        const answers = [{ questionId: 'q1', answer }];
        await this.persist(() => this.person('/inbox/answers', { sessionId, answers }));
        this.acknowledged.set(sessionId, { question: title, answer });
        count += 1;
        onAcknowledged?.(count);
      }
    };
    await Promise.all(Array.from({ length: PEOPLE }, work));
  }
}
