// What a chat keeps in the store, so that any process can go on where another stopped.
import type { ChannelRecord, ChannelRecords } from '@askfirst/store';
import { digestOf } from '../digest';
import type { Attachment, MessageRef, Purpose } from './service';

/** One question in one place. It outlasts its session, so it holds none of its text. */
export interface CardState {
  questionId: string;
  place: string;
  /** More than one if the reply to a request was lost. Each has a digest of what it shows. */
  messages: (MessageRef & { revision?: string })[];
  /** The file that holds all of a question that is too long for the card. */
  file?: 'due' | 'sent' | 'refused';
  /** The service refused the card, so it shows no more than the question's first line. */
  isTerse?: boolean;
  /** The person has been shown all that an answer would agree to. */
  mayAnswer?: boolean;
  /** Ids of the agent's replies that have been passed on. */
  replies?: string[];
}

export interface StoredCard extends CardState {
  key: string;
  sessionId: string;
  isOpen: boolean;
}

/** What one person has given for one card, short of an answer. */
export interface Draft {
  ticked?: number[];
  page?: number;
  note?: string;
  attachments?: Attachment[];
  /** The latest events that were dealt with, which a service may send again. */
  handled?: string[];
  /** The event that is being recorded as the answer, and so is no message if it comes again. */
  answering?: string;
}

/** Where a reply to a message goes. */
export interface Pointer {
  cardKey: string;
  purpose: Purpose;
}

/** Short enough for a button's data, which a session's id is not. */
export function cardKeyOf(sessionId: string, questionId: string, place: string): string {
  return digestOf(sessionId, questionId, place);
}

export function isSameMessage(one: MessageRef, other: MessageRef): boolean {
  return one.chat === other.chat && one.id === other.id;
}

const CARD = 'card ';
const draftKey = (cardKey: string, userId: string): string => `draft ${cardKey} ${userId}`;
const pointerKey = ({ chat, id }: MessageRef): string => `message ${chat} ${id}`;

function toCard({ key, sessionId, kind, value }: ChannelRecord): StoredCard {
  const isOpen = kind === 'open';
  return { ...(value as CardState), key: key.slice(CARD.length), sessionId, isOpen };
}

export class ChatRecords {
  constructor(private readonly records: ChannelRecords) {}

  /** Each card with the draft of the person whose chat it is in. */
  async cardsOf(sessionId: string): Promise<{ card: StoredCard; draft: Draft }[]> {
    const all = await this.records.ofSession(sessionId);
    const values = new Map(all.map(({ key, value }) => [key, value]));
    return all
      .filter(({ key }) => key.startsWith(CARD))
      .map(toCard)
      .map((card) => ({ card, draft: values.get(draftKey(card.key, card.place)) ?? {} }));
  }

  async card(cardKey: string): Promise<StoredCard | undefined> {
    const record = await this.records.get(CARD + cardKey);
    return record && toCard(record);
  }

  /** `known` stands in for a card that is not stored yet. */
  changeCard(known: StoredCard, change: (card: StoredCard) => Partial<StoredCard>): Promise<void> {
    return this.records.update(CARD + known.key, (record) => {
      const before = record ? toCard(record) : known;
      const { key, sessionId, isOpen, ...value } = { ...before, ...change(before) };
      return { sessionId, kind: isOpen ? 'open' : 'closed', value };
    });
  }

  removeCard({ key }: StoredCard): Promise<void> {
    return this.records.update(CARD + key, () => undefined);
  }

  /** Without a revision, the next plan brings the message up to date. */
  async addMessage(card: StoredCard, message: MessageRef, revision?: string): Promise<void> {
    await Promise.all([
      this.point(message, card, 'answer'),
      this.changeCard(card, ({ messages }) => ({
        isOpen: true,
        messages: [
          ...messages.filter((one) => !isSameMessage(one, message)),
          { chat: message.chat, id: message.id, revision },
        ],
      })),
    ]);
  }

  async pointer(message: MessageRef): Promise<Pointer | undefined> {
    return (await this.records.get(pointerKey(message)))?.value as Pointer | undefined;
  }

  point(message: MessageRef, { key, sessionId }: StoredCard, purpose: Purpose): Promise<void> {
    const value: Pointer = { cardKey: key, purpose };
    return this.records.update(pointerKey(message), () => ({ sessionId, kind: 'aside', value }));
  }

  async draft({ key }: StoredCard, userId: string): Promise<Draft> {
    return (await this.records.get(draftKey(key, userId)))?.value ?? {};
  }

  saveDraft({ key, sessionId }: StoredCard, userId: string, value: Draft): Promise<void> {
    return this.records.update(draftKey(key, userId), () => ({ sessionId, kind: 'aside', value }));
  }
}
