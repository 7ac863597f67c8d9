// What Telegram and Slack each provide. All that they have in common is in this folder.
import type { Lane } from '../channel';
import type { Button } from './actions';

export interface Person {
  name: string;
  id: string;
}

/** Lets one more person in, for `askfirst connect`. */
export interface Pairing {
  code: string;
  onPaired(person: { id: string; name?: string }): void;
}

export interface MessageRef {
  chat: string;
  id: string;
}

export interface Passage {
  text: string;
  /** Its spacing matters. */
  isCode?: boolean;
}

/** One question as a message. All its text is to be shown as it stands. */
export interface Card {
  key: string;
  heading: string;
  /** One line, for a notification. */
  summary: string;
  passages: Passage[];
  status: string;
  buttons: Button[];
}

/** What the reply to a message is. */
export type Purpose = 'answer' | 'note' | 'message';

export interface Remark {
  text: string;
  /** The message that it is about. */
  under: MessageRef;
  /** It opens the person's reply box, where the service can. */
  asksForReply?: boolean;
}

export interface Attachment {
  /** What `download` takes. */
  source: string;
  bytes?: number;
}

export interface ChatService {
  id: string;
  title: string;
  people: Person[];
  /** Each gets a card for every question. A person's own chat has that person's id. */
  places: string[];
  /** The characters that a card's passages may have. */
  room: number;
  /** Options that one card has buttons for. */
  optionButtons: number;
  /** A dialog can take a whole answer, so a card needs no buttons that build one up. */
  hasForms: boolean;
  lanes(place: string, request: 'send' | 'edit'): [Lane, ...Lane[]];
  send(place: string, card: Card): Promise<MessageRef>;
  edit(message: MessageRef, card: Card): Promise<void>;
  /** Resolves to the new message, if a reply to it would not name the card. */
  attach(card: MessageRef, name: string, text: string): Promise<MessageRef | undefined>;
  /** Likewise. */
  remark(remark: Remark): Promise<MessageRef | undefined>;
  download(attachment: Attachment): Promise<Buffer>;
  check(): Promise<string>;
}
