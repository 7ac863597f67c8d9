// Takes all that people send from a chat. Nothing gets past it without a listed person's id.
import { randomUUID } from 'node:crypto';
import { AskfirstError, ERROR_STATUS, messageOf, type Question } from '@askfirst/protocol';
import { type Holder, type Host, RANK } from '../channel';
import type { Action } from './actions';
import { contentOf, showable } from './content';
import { isSameMessage, type Pointer, type StoredCard } from './records';
import type { MessageRef, Pairing, Purpose, Remark } from './service';
import type { Chat } from './chat';
import { DELETED } from './status';
import { type FilledForm, refusal, Visit, type Words } from './visit';

const EVENTS_KEPT = 20;
const NOTICE_CHARACTERS = 1000;

/** What Telegram's Start button sends. The one that paired a person comes again afterwards. */
const OPENING = /^\/start( \w+)?$/;

const NOT_LISTED = 'You are not among the people who may answer here.';
const WHICH_QUESTION =
  'Nothing was recorded, because this is no reply to a question. Reply to its card, or use its buttons.';

export interface Event {
  /** The same if the service sends it again. */
  eventId: string;
  userId: string;
}

export interface Tap extends Event, Action {
  cardKey: string;
  message: MessageRef;
}

export interface Typed extends Event, Words {
  message: MessageRef;
  repliedTo?: MessageRef;
  /** From the buttons of the message that it replies to, if the service sends them along. */
  cardKey?: string;
  sendersName?: string;
}

/** What to tell the person. */
export interface Notice {
  text: string;
  isRefusal: boolean;
}

/** The event must come again, which the service does only if it is not confirmed. */
function isPassing(error: unknown): boolean {
  return error instanceof AskfirstError && error.code === 'store_unavailable';
}

export class Desk {
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly chat: Chat,
    private readonly holder: Holder,
    private readonly pairing?: Pairing,
  ) {}

  tap(tap: Tap): Promise<Notice | undefined> {
    return this.take(tap, tap.cardKey, async (visit) => {
      await this.adopt(visit.parts.card, tap.message);
      return visit.tap(tap);
    });
  }

  /** For a button that asks for words. Resolves to its question as it may be shown. */
  async questionOf(tap: Tap): Promise<{ summary: string; question: Question } | Notice> {
    try {
      const visit = await this.visit(tap, tap.cardKey);
      await this.adopt(visit.parts.card, tap.message);
      visit.checkOpen();
      return await contentOf(visit.parts.session, visit.parts.question);
    } catch (error) {
      return this.toNotice(error);
    }
  }

  submit(event: Event, cardKey: string, form: FilledForm): Promise<Notice | undefined> {
    return this.take(event, cardKey, (visit) => visit.submit(form));
  }

  write(event: Event, { cardKey, purpose }: Pointer, words: Words): Promise<Notice | undefined> {
    return this.take(event, cardKey, (visit) => visit.write(purpose, words));
  }

  /** A message in the chat. Where it is no reply to a card, only a person's own chat is told so. */
  async read(typed: Typed, isOwnChat: boolean): Promise<void> {
    const { userId, text, message, repliedTo, cardKey, sendersName } = typed;
    if (isOwnChat && this.pairing && text.includes(this.pairing.code))
      return this.pairing.onPaired({ id: userId, name: sendersName });
    if (!this.nameOf(userId)) return;
    const pointer = repliedTo && (await this.recognize(repliedTo, cardKey));
    const notice = pointer ? await this.write(typed, pointer, typed) : undefined;
    if (notice) this.say(userId, { text: notice.text, under: message }, pointer);
    else if (!pointer && isOwnChat && !OPENING.test(text))
      this.say(userId, { text: WHICH_QUESTION, under: message });
  }

  /** Where a reply to one of the bot's messages goes. `cardKey` is from its buttons. */
  async recognize(message: MessageRef, cardKey?: string): Promise<Pointer | undefined> {
    const { records } = this.chat;
    // The message may have arrived before its id was stored.
    await this.holder.settled();
    const pointer = await records.pointer(message);
    if (pointer || !cardKey) return pointer;
    const card = await records.card(cardKey);
    if (card) await this.adopt(card, message);
    return { cardKey, purpose: 'answer' };
  }

  /** With a pointer, a reply to the remark goes where that says. */
  say(userId: string, remark: Remark, pointer?: { cardKey: string; purpose: Purpose }): void {
    const { service, records } = this.chat;
    const { places } = service;
    const place = [remark.under.chat, userId].find((one) => places.includes(one)) ?? places[0];
    this.holder.enqueue({
      key: randomUUID(),
      lanes: service.lanes(place ?? userId, 'send'),
      rank: RANK.response,
      dueAt: 0,
      async run() {
        const sent = await service.remark(remark);
        const card = sent && pointer && (await records.card(pointer.cardKey));
        if (card) await records.point(sent, card, pointer.purpose);
      },
    });
  }

  nameOf(userId: string): string | undefined {
    return this.chat.service.people.find(({ id }) => id === userId)?.name;
  }

  /** One event at a time, since each may build on the draft of the one before. */
  private take(
    event: Event,
    cardKey: string,
    act: (visit: Visit) => Promise<string | undefined>,
  ): Promise<Notice | undefined> {
    const taken = this.latest.then(async () => {
      const visit = await this.visit(event, cardKey);
      const { card, draft } = visit.parts;
      if (draft.handled?.includes(event.eventId)) return undefined;
      const text = await act(visit);
      const handled = [...(draft.handled ?? []), event.eventId].slice(-EVENTS_KEPT);
      await this.chat.records.saveDraft(card, event.userId, { ...visit.draft, handled });
      this.holder.replan(card.sessionId);
      return text === undefined ? undefined : { text, isRefusal: false };
    });
    this.latest = taken.catch(() => undefined);
    return taken.catch((error: unknown) => this.toNotice(error));
  }

  private async visit({ eventId, userId }: Event, cardKey: string): Promise<Visit> {
    const { chat, host } = this;
    const name = this.nameOf(userId);
    if (!name) throw refusal(NOT_LISTED);
    const card = await chat.records.card(cardKey);
    const session = card && (await host.store.get(card.sessionId));
    const question = session?.questions.find(({ id }) => id === card?.questionId);
    if (!card || !session || !question) throw refusal(DELETED);
    const draft = await chat.records.draft(card, userId);
    const person = host.personNamed(name);
    return new Visit({ chat, person, userId, eventId, session, question, card, draft });
  }

  /** A card whose sending seemed to fail is known only once the service shows it again. */
  private async adopt(card: StoredCard, message: MessageRef): Promise<void> {
    if (card.messages.some((one) => isSameMessage(one, message))) return;
    await this.chat.records.addMessage(card, message);
    this.holder.replan(card.sessionId);
  }

  private toNotice(error: unknown): Notice {
    if (isPassing(error)) throw error;
    const isPersons = error instanceof AskfirstError && ERROR_STATUS[error.code] < 500;
    if (!isPersons) this.host.onFault(`${this.chat.service.title} failed: ${messageOf(error)}`);
    const cause = isPersons
      ? showable(error.message.slice(0, NOTICE_CHARACTERS))
      : 'askfirst failed';
    return { text: `${cause.replace(/\.$/, '')}. Nothing was recorded.`, isRefusal: true };
  }
}
