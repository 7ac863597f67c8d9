import type { Environment } from '../sandbox';
import { until } from '../until';

/** A message of the bot's as a person saw it at one moment. Its buttons can be tapped later. */
export interface ChatMessage {
  id: string;
  chat: string;
  /** After the service's clean-up and formatting. */
  text: string;
  buttons: string[];
  /** The addresses, names and commands that the service made live. */
  links: string[];
  replyTo?: string;
  file?: { name: string; content: string };
}

export interface ChatPerson {
  id: string;
  /** The bot's messages that this person can see, oldest first, as they are now. */
  messages(): ChatMessage[];
  /** The newest message with this text, and with this button if one is named. */
  untilMessage(text: string | RegExp, button?: string | RegExp): Promise<ChatMessage>;
  /** The message as it is now, once `isReady` holds for it. */
  untilEdited(message: ChatMessage, isReady: (now: ChatMessage) => boolean): Promise<ChatMessage>;
  /** Resolves once the bot has acknowledged the tap, with the notice that it gave, if any. */
  tap(message: ChatMessage, button: string | RegExp): Promise<string>;
  /** A Telegram reply or a Slack thread reply. Several images make an album. */
  reply(message: ChatMessage, text: string, images?: Buffer[]): void;
  /** A message to the bot that replies to nothing. */
  write(text: string): void;
}

export interface ChatCall {
  method: string;
  /** The description or error code, if the call was refused. */
  refusal?: string;
}

/** What the stand-ins for both services share. */
export interface ChatService {
  url: string;
  /** The service's address and tokens, with `ada` as the one who may answer. */
  env: Environment;
  tokens: string[];
  ada: ChatPerson;
  /** A person whom `env` does not list. */
  stranger: ChatPerson;
  calls: ChatCall[];
  /** Each rule of the service that the bot broke, including each 429 that it earned. */
  violations: string[];
  /** Each mention that would have notified somebody. */
  notified: string[];
  /** How many programs wait for updates now. */
  listeners(): number;
  /** While it is down, every connection is reset. */
  setDown(isDown: boolean): void;
  /** The next new message is made, and then its connection is reset. */
  loseNextReply(): void;
  /** The next new message gets 429, as when another program shares the bot. */
  throttleNext(seconds: number): void;
  /** Delivers all that people did once more, as if the bot had confirmed none of it. */
  replay(): void;
  /** From now on the tokens are refused. */
  revokeTokens(): void;
  /** Moves the service's clock on. */
  passTime(seconds: number): void;
}

export function matches(text: string, wanted: string | RegExp): boolean {
  return typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
}

/** The place of the button with this very label, or else of the first that holds it. */
export function findButton({ buttons }: ChatMessage, wanted: string | RegExp): number {
  const exact = buttons.findIndex((label) => label === wanted);
  const place = exact >= 0 ? exact : buttons.findIndex((label) => matches(label, wanted));
  if (place < 0) throw new Error(`No button ${wanted} among: ${buttons.join(' | ')}`);
  return place;
}

export function reading(
  messages: () => ChatMessage[],
): Pick<ChatPerson, 'messages' | 'untilMessage' | 'untilEdited'> {
  const untilFound = (
    isWanted: (message: ChatMessage) => boolean,
    what: string,
  ): Promise<ChatMessage> =>
    until(() => messages().filter(isWanted).at(-1)).catch(() => {
      const last = messages()
        .slice(-4)
        .map(({ text, buttons }) => ({ text: text.slice(0, 500), buttons }));
      throw new Error(`Gave up waiting for ${what}. The chat ends: ${JSON.stringify(last)}`);
    });
  return {
    messages,
    untilMessage: (text, button) =>
      untilFound(
        (message) =>
          matches(message.text, text) &&
          (!button || message.buttons.some((label) => matches(label, button))),
        `a message with ${text}`,
      ),
    untilEdited: ({ id }, isReady) =>
      untilFound((message) => message.id === id && isReady(message), `an edit of ${id}`),
  };
}
