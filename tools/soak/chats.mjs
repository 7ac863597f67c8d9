import { setTimeout as sleep } from 'node:timers/promises';
import { RETRY_MS, WAIT_SECONDS } from './load.mjs';
import { testing } from './testing.mjs';

export const CHAT_CLIENT = 'soak-chat';
const CHATS_PER_PROCESS = 4;

/** @typedef {{ sessionId: string, answer: string, repeat?: boolean, isUpdate: boolean }} Heard */

/** One conversation of a real MCP client, on a stdio server with ASKFIRST_SERVER. */
export class Chat {
  /** @type {Map<string, string>} Its questions, by the session ids that it was given. */
  asked = new Map();
  /** @type {Heard[]} */
  heard = [];
  retries = 0;

  /**
   * @param {import('@askfirst/testing').StdioAgent} client
   * @param {string | undefined} conversationId Without one, the chat is the process's own.
   */
  constructor(client, conversationId) {
    this.client = client;
    this.conversationId = conversationId;
  }

  /**
   * Every chat uses the same words, so only its conversation tells its answers from the others'.
   * @param {number} round
   * @returns {Promise<void>}
   */
  async askAndWait(round) {
    await this.#ask(`Round ${round}: which region?`, 'later');
    const { status } = await this.#ask(`Round ${round}: what do we deploy?`, 'wait');
    if (status !== 'answered') throw new Error(`A chat's call ended as ${status}`);
  }

  /**
   * Makes other calls, until their results have brought every answer that is still due.
   * @returns {Promise<void>}
   */
  async collectUpdates() {
    const isHeard = (/** @type {string} */ id) => this.heard.some((one) => one.sessionId === id);
    const collect = () =>
      this.#call('list_sessions').then(() => [...this.asked.keys()].every(isHeard));
    await testing.until(collect, "a chat's updates");
  }

  /**
   * @param {string} text
   * @param {string} mode
   * @returns {Promise<import('@askfirst/protocol').Outcome>}
   */
  async #ask(text, mode) {
    const outcome = await this.#call('ask_questions', { mode, questions: [{ text }] });
    const { sessionId, answers } = outcome;
    this.asked.set(sessionId, text);
    for (const answer of answers) this.heard.push({ ...answer, sessionId, isUpdate: false });
    return outcome;
  }

  /**
   * Repeats a call that fails, as an agent would. Only an outage may be the reason that it does.
   * @param {string} tool
   * @param {object} [input]
   * @returns {ReturnType<import('@askfirst/testing').Agent['json']>}
   */
  async #call(tool, input) {
    const { client, conversationId } = this;
    for (; ; this.retries += 1) {
      const options = { timeout: WAIT_SECONDS * 1000 };
      const { isError, content } = await client.call(tool, { ...input, conversationId }, options);
      const text = content[0]?.type === 'text' ? content[0].text : '';
      if (!isError) {
        const result = JSON.parse(text);
        for (const update of result.updates ?? []) this.heard.push({ ...update, isUpdate: true });
        return result;
      }
      if (!/unreachable|did not reply/.test(text)) throw new Error(`${tool} failed: ${text}`);
      await sleep(RETRY_MS);
    }
  }
}

/**
 * @param {string} url
 * @param {number} processes
 * @returns {Promise<Chat[]>}
 */
export async function startChats(url, processes) {
  const env = { ASKFIRST_SERVER: url, MCP_API_KEY: testing.AGENT_KEY };
  const starting = Array.from({ length: processes }, async (_, number) => {
    const client = await testing.connectStdio(testing.createSandbox(env), {
      name: CHAT_CLIENT,
      revision: number % 2 === 0 ? '2025' : '2026',
      args: ['--timeout', '0', '--surface', 'inbox'],
    });
    return Array.from(
      { length: CHATS_PER_PROCESS },
      (_, chat) => new Chat(client, chat === 0 ? undefined : `chat-${number}-${chat}`),
    );
  });
  return (await Promise.all(starting)).flat();
}
