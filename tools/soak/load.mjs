import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { testing } from './testing.mjs';

const RETRY_MS = 250;
const PEOPLE = 8;
/** Longer than a run, so that a call that was never woken cannot pass by asking again. */
const WAIT_SECONDS = 3000;

/** What agents and people saw. Both maps are by session id. */
export class Load {
  /** @type {Map<string, { question: string, answer: string }>} */
  acknowledged = new Map();
  /** @type {Map<string, { question: string, answer: string }>} */
  received = new Map();
  retries = 0;

  /** @param {string} url */
  constructor(url) {
    this.agent = testing.callWith(url, testing.AGENT_KEY);
    this.person = testing.callWith(url, testing.INBOX_KEY);
  }

  /**
   * Sends a request until it gets 200. Only an outage may be the reason that it doesn't.
   * @param {() => Promise<import('@askfirst/testing').JsonReply>} send
   * @returns {Promise<import('@askfirst/testing').JsonReply['body']>}
   */
  async persist(send) {
    for (; ; this.retries += 1) {
      // nginx's own 502 is not JSON, and so rejects.
      const reply = await send().catch(() => undefined);
      if (reply?.status === 200) return reply.body;
      if (reply && reply.status !== 503) throw new Error(`${reply.status} ${reply.body.error}`);
      await sleep(RETRY_MS);
    }
  }

  /**
   * @param {string} question
   * @returns {Promise<void>}
   */
  async askAndWait(question) {
    /** @type {(sessionId: string) => Promise<void>} */
    const collect = async (sessionId) => {
      const request = { sessionId, seconds: WAIT_SECONDS };
      const { answers } = await this.persist(() => this.agent('/api/wait', request));
      this.received.set(sessionId, { question, answer: answers[0]?.answer });
    };
    let attempts = 0;
    const { sessionId } = await this.persist(() => {
      attempts += 1;
      return this.agent('/api/ask', { questions: [{ text: question }] });
    });
    await collect(sessionId);
    if (attempts === 1) return;

    // An ask whose reply was lost may have been stored, and a person then answers that one too.
    const { sessions } = await this.persist(() => this.agent('/api/sessions'));
    for (const other of sessions) {
      if (other.taskDescription === question && other.sessionId !== sessionId) {
        await collect(other.sessionId);
      }
    }
  }

  /** @returns {Promise<import('@askfirst/protocol').InboxSession[]>} */
  readInbox() {
    return testing.readWholeInbox(async (path) => ({
      body: await this.persist(() => this.person(path)),
    }));
  }

  /**
   * Answers all that is in the inbox now, each with a text of its own.
   * @param {() => void} onAcknowledged
   * @returns {Promise<void>}
   */
  async answerInbox(onAcknowledged) {
    const waiting = await this.readInbox();
    if (waiting.length === 0) await sleep(RETRY_MS);
    const work = async () => {
      for (let session; (session = waiting.shift());) {
        const { sessionId, title } = session;
        const answer = randomUUID();
        const answers = [{ questionId: 'q1', answer }];
        await this.persist(() => this.person('/inbox/answers', { sessionId, answers }));
        this.acknowledged.set(sessionId, { question: title, answer });
        onAcknowledged();
      }
    };
    await Promise.all(Array.from({ length: PEOPLE }, work));
  }
}
