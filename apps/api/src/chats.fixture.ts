import assert from 'node:assert/strict';
import type { InboxSession } from '@askfirst/protocol';
import {
  type Api,
  type ChatMessage,
  type ChatPerson,
  type ChatService,
  createSandbox,
  type Environment,
  type Sandbox,
  type Slack,
  type SlackPerson,
  startApi,
  startSlack,
  startTelegram,
  type Telegram,
  until,
} from '@askfirst/testing';

export type Start = () => Promise<Telegram | Slack>;

export const SERVICES: [string, Start][] = [
  ['Telegram', startTelegram],
  ['Slack', startSlack],
];

export const isSlack = (chat: ChatService): chat is Slack => 'limitText' in chat;

/** Each size is another image. */
export const png = (size: number): Buffer =>
  Buffer.concat([Buffer.from('iVBORw0KGgo=', 'base64'), Buffer.alloc(size)]);

export const options = (...labels: string[]) => labels.map((label) => ({ label }));

export const approval = (text: string, details?: string) => ({ text, details, kind: 'confirm' });

export const untilClosed = (person: ChatPerson, card: ChatMessage): Promise<ChatMessage> =>
  person.untilEdited(card, ({ buttons }) => buttons.length === 0);

export async function fillForm(
  person: SlackPerson,
  card: ChatMessage,
  button: string,
  entries: Parameters<Awaited<ReturnType<SlackPerson['untilModal']>>['submit']>[0],
): Promise<string[]> {
  await person.tap(card, button);
  return (await person.untilModal()).submit(entries);
}

/** Taps a button that asks for words, and writes them where the service asks for them. */
export async function writeAfterTap(
  chat: ChatService,
  card: ChatMessage,
  button: string,
  text: string,
): Promise<void> {
  if (isSlack(chat))
    return assert.deepEqual(await fillForm(chat.ada, card, button, { texts: [text] }), []);
  const earlier = chat.ada.messages().length;
  await chat.ada.tap(card, button);
  const isPrompt = ({ replyTo, text }: ChatMessage) => replyTo === card.id && /^Your /.test(text);
  const prompt = await until(() => chat.ada.messages().slice(earlier).find(isPrompt), 'a prompt');
  chat.ada.reply(prompt, text);
}

/** Telegram says it in an alert, and Slack in the card's thread. */
export async function tapRefused(
  chat: ChatService,
  card: ChatMessage,
  button: string,
  notice: string,
): Promise<void> {
  const alert = await chat.ada.tap(card, button);
  if (isSlack(chat)) assert.equal((await chat.ada.untilMessage(notice)).replyTo, card.id);
  else assert.ok(alert.includes(notice), alert);
}

export function expectGoodManners(chat: ChatService, ...outputs: string[]): void {
  assert.deepEqual(chat.violations, []);
  assert.deepEqual(chat.notified, []);
  // A token's end is its secret.
  for (const token of chat.tokens) assert.doesNotMatch(outputs.join(), RegExp(token.slice(-15)));
}

export function agentOf(api: Api) {
  const read = async (sessionId: string): Promise<InboxSession> =>
    (await api.person(`/inbox/sessions/${sessionId}`)).body;
  return {
    read,
    async ask(...questions: object[]): Promise<string> {
      const { status, body } = await api.agent('/api/ask', { questions });
      assert.equal(status, 200, body.error);
      return body.sessionId;
    },
    /** What the agent gets once the person is done, or has sent a message. */
    outcome: async (sessionId: string, reply?: string) =>
      (await api.agent('/api/wait', { sessionId, reply, seconds: 50 })).body,
  };
}

export interface Scene<Chat> extends ReturnType<typeof agentOf> {
  chat: Chat;
  ada: ChatPerson;
  api: Api;
  sandbox: Sandbox;
}

/**
 * A test's body, with a stand-in and an API of its own. The rate limits leave these tests idle
 * most of the time, so they run concurrently. Each also holds the API to the service's rules.
 */
export function scene<Chat extends ChatService>(
  start: () => Promise<Chat>,
  play: (scene: Scene<Chat>) => Promise<void>,
  env: Environment = {},
): () => Promise<void> {
  return async () => {
    const chat = await start();
    const sandbox = createSandbox({ ...chat.env, ...env });
    const api = await startApi(sandbox);
    try {
      await until(chat.listeners, 'the API to listen');
      await play({ chat, ada: chat.ada, api, sandbox, ...agentOf(api) });
      assert.equal(api.child.exitCode, null);
      expectGoodManners(chat, api.output.stdout, api.output.stderr);
    } finally {
      await api.stop();
    }
  };
}
