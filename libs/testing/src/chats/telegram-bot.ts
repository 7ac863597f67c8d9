import type { ServerResponse } from 'node:http';
import type { ChatMessage } from './chat';
import { check, eachSecond, type Fields, Refusal, type Service } from './service';
import { showButtons, showText } from './telegram-text';
import { TelegramUpdates } from './telegram-updates';

export const BOT = {
  id: 4242,
  is_bot: true,
  first_name: 'askfirst',
  username: 'askfirst_test_bot',
};
const MB = 1024 * 1024;

export interface TelegramMessage extends ChatMessage {
  /** As the Bot API gives it. */
  raw: Fields;
  data: string[];
}

export const chatOf = (id: string): Fields => ({
  id: Number(id),
  type: Number(id) < 0 ? 'group' : 'private',
});

/** The Bot API's methods, and what they remember. */
export class TelegramBot {
  readonly updates: TelegramUpdates;
  readonly messages: TelegramMessage[] = [];
  /** The chats in which somebody has written. */
  readonly chats = new Set<string>();
  readonly blocked = new Set<string>();
  readonly taps = new Map<string, { at: number; notice?: string }>();
  readonly files = new Map<string, { bytes: Buffer; linkedAt?: number }>();
  private lastId = 0;

  constructor(private readonly service: Service) {
    this.updates = new TelegramUpdates(service);
  }

  newId(): number {
    return ++this.lastId;
  }

  async call(method: string, fields: Fields, response: ServerResponse): Promise<unknown> {
    check(!fields.parse_mode, 'Bad Request: the stand-in takes entities, and no parse_mode');
    switch (method) {
      case 'getMe':
        return BOT;
      case 'getWebhookInfo':
        return {
          url: this.updates.webhook,
          has_custom_certificate: false,
          pending_update_count: 0,
        };
      case 'getUpdates':
        return this.updates.get(fields, response);
      case 'sendMessage':
        return this.send(fields, showText(fields.text, fields.entities), response);
      case 'sendDocument':
        return this.sendDocument(fields, response);
      case 'editMessageText':
        return this.edit(fields);
      case 'answerCallbackQuery':
        return this.answerTap(fields);
      case 'getFile':
        return this.linkFile(fields.file_id);
      default:
        throw new Refusal('Not Found', { status: 404 });
    }
  }

  download(path: string): Buffer | undefined {
    const { bytes, linkedAt = -Infinity } = this.files.get(path.replace('photos/', '')) ?? {};
    return this.service.now() - linkedAt < 3_600_000 ? bytes : undefined;
  }

  private enter(chat: string): void {
    const forbidden = { status: 403, isExcused: true };
    if (this.blocked.has(chat))
      throw new Refusal('Forbidden: bot was blocked by the user', forbidden);
    if (!this.chats.has(chat))
      throw new Refusal("Forbidden: bot can't initiate conversation with a user", forbidden);
    const group = Number(chat) < 0 ? [{ key: `group ${chat}`, count: 20, seconds: 60 }] : [];
    this.service.spend(eachSecond(chat), { key: 'all', count: 30, seconds: 1 }, ...group);
  }

  private compose(
    { id, chat, ...rest }: Pick<ChatMessage, 'id' | 'chat' | 'text' | 'links' | 'replyTo' | 'file'>,
    { entities, reply_markup: markup, link_preview_options: preview }: Fields,
  ): TelegramMessage {
    const { violations, notified } = this.service;
    const buttons = showButtons(markup, (what) => violations.push(what));
    if (entities?.length > 100) violations.push('Entities were dropped');
    if (rest.links.some((link) => link.startsWith('http')) && !preview?.is_disabled)
      violations.push('A link was fetched for a preview');
    notified.push(...rest.links.filter((link) => link.startsWith('@')));
    return {
      ...rest,
      id,
      chat,
      buttons: buttons.map(({ text }) => text),
      data: buttons.map((button) => button.callback_data),
      raw: {
        message_id: Number(id),
        from: BOT,
        chat: chatOf(chat),
        date: Math.floor(this.service.now() / 1000),
        [rest.file ? 'caption' : 'text']: rest.text,
        entities,
        reply_markup: buttons.length ? markup : undefined,
      },
    };
  }

  private send(
    fields: Fields,
    content: Pick<ChatMessage, 'text' | 'links' | 'file'>,
    response: ServerResponse,
  ): Fields {
    const chat = `${fields.chat_id}`;
    this.service.admitMessage();
    this.enter(chat);
    const { message_id: replyTo, allow_sending_without_reply: mayMiss } =
      fields.reply_parameters ?? {};
    check(
      replyTo === undefined || mayMiss || (replyTo > 0 && replyTo <= this.lastId),
      'Bad Request: message to be replied not found',
    );
    const place = { id: `${this.newId()}`, chat, replyTo: replyTo?.toString() };
    const message = this.compose({ ...place, ...content }, fields);
    this.messages.push(message);
    this.service.madeMessage(response);
    return message.raw;
  }

  private async sendDocument(fields: Fields, response: ServerResponse): Promise<Fields> {
    const document: File | undefined = fields.document;
    check(document?.size, 'Bad Request: there is no document in the request');
    if (document.size > 50 * MB) throw new Refusal('Request Entity Too Large', { status: 413 });
    const caption = fields.caption
      ? showText(fields.caption, fields.caption_entities, 1024)
      : { text: '', links: [] };
    const file = { name: document.name, content: await document.text() };
    return this.send(fields, { ...caption, file }, response);
  }

  private edit(fields: Fields): Fields {
    this.enter(`${fields.chat_id}`);
    const old = this.messages.find(
      ({ id, chat }) => id === `${fields.message_id}` && chat === `${fields.chat_id}`,
    );
    if (!old) throw new Refusal('Bad Request: message to edit not found', { isExcused: true });
    check(!old.file, 'Bad Request: there is no text in the message to edit');
    check(
      !fields.reply_markup || fields.reply_markup.inline_keyboard,
      'Bad Request: inline keyboard expected',
    );
    const edited = this.compose({ ...old, ...showText(fields.text, fields.entities) }, fields);
    const looks = ({ raw }: TelegramMessage): string => JSON.stringify({ ...raw, date: 0 });
    if (looks(edited) === looks(old))
      throw new Refusal('Bad Request: message is not modified', { isExcused: true });
    this.messages[this.messages.indexOf(old)] = edited;
    return edited.raw;
  }

  private answerTap({ callback_query_id: id, text = '' }: Fields): true {
    check([...text].length <= 200, 'Bad Request: MESSAGE_TOO_LONG');
    const tap = this.taps.get(id);
    const isAnswered = tap?.notice !== undefined;
    if (tap) tap.notice ??= text;
    if (!tap || isAnswered || this.service.now() - tap.at > 15_000) {
      const reason = 'query is too old and response timeout expired or query ID is invalid';
      throw new Refusal(`Bad Request: ${reason}`, { isExcused: Boolean(tap) });
    }
    return true;
  }

  private linkFile(id: string): Fields {
    const file = this.files.get(id);
    check(file, 'Bad Request: invalid file_id');
    if (file.bytes.length > 20 * MB)
      throw new Refusal('Bad Request: file is too big', { isExcused: true });
    file.linkedAt = this.service.now();
    return { file_id: id, file_size: file.bytes.length, file_path: `photos/${id}` };
  }
}
