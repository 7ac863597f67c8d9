import { until } from '../until';
import { type ChatMessage, type ChatPerson, type ChatService, findButton, reading } from './chat';
import { type Fields, readFields, Refusal, sendJson, Service } from './service';
import { BOT, chatOf, TelegramBot, type TelegramMessage } from './telegram-bot';
import { cleaned } from './telegram-text';

export const TELEGRAM_TOKEN = `${BOT.id}:telegram-token-for-tests-0123456789`;

const NESTED = [
  'entities',
  'caption_entities',
  'reply_markup',
  'reply_parameters',
  'link_preview_options',
  'allowed_updates',
];

interface TelegramPerson extends ChatPerson {
  setBlocked(isBlocked: boolean): void;
  /** Deletes one of the bot's messages from the chat. */
  remove(message: ChatMessage): void;
}

export interface Telegram extends ChatService {
  /** She has written to the bot before. */
  ada: TelegramPerson;
  stranger: TelegramPerson;
  /** One more person, who has not written yet. */
  person(id: number, name: string): TelegramPerson;
  /** While there is an address, polling gets 409. */
  setWebhook(url: string): void;
  /** While another program polls with the token, polling gets 409. */
  setRival(hasRival: boolean): void;
  /** Update ids start again from a lower number, as after an idle week. */
  restartIds(): void;
}

function personOf(service: Service, bot: TelegramBot, id: string, name: string): TelegramPerson {
  const from = { id: Number(id), is_bot: false, first_name: name };
  const send = (chat: string, content: Fields): void => {
    bot.chats.add(chat);
    const date = Math.floor(service.now() / 1000);
    bot.updates.add('message', {
      message_id: bot.newId(),
      from,
      chat: chatOf(chat),
      date,
      ...content,
    });
  };
  const sizeOf = (bytes: Buffer, width: number): Fields => {
    const file = `file${bot.files.size}`;
    bot.files.set(file, { bytes });
    return { file_id: file, file_unique_id: file, width, height: width, file_size: bytes.length };
  };
  return {
    id,
    ...reading(() => bot.messages.filter(({ chat }) => chat === id)),
    async tap(message, button) {
      const { raw, data } = message as TelegramMessage;
      const query = { id: `${bot.newId()}`, from, message: raw, chat_instance: message.chat };
      const tap: { at: number; notice?: string } = { at: service.now() };
      bot.taps.set(query.id, tap);
      bot.updates.add('callback_query', { ...query, data: data[findButton(message, button)] });
      await until(() => tap.notice !== undefined, 'the tap to be answered');
      return tap.notice ?? '';
    },
    reply(message, text, images = []) {
      const reply = { reply_to_message: (message as TelegramMessage).raw };
      if (!images.length) send(message.chat, { ...reply, text: cleaned(text) });
      const album = images.length > 1 ? `${bot.newId()}` : undefined;
      images.forEach((image, place) =>
        send(message.chat, {
          ...reply,
          media_group_id: album,
          caption: (place === 0 && cleaned(text)) || undefined,
          photo: [sizeOf(Buffer.from('thumbnail'), 90), sizeOf(image, 1280)],
        }),
      );
    },
    write: (text) => send(id, { text: cleaned(text) }),
    setBlocked: (isBlocked) => void (isBlocked ? bot.blocked.add(id) : bot.blocked.delete(id)),
    remove(message) {
      const place = bot.messages.findIndex((other) => other.id === message.id);
      bot.messages.splice(place, 1);
    },
  };
}

/** A stand-in for the Bot API, with one bot. */
export async function startTelegram(): Promise<Telegram> {
  const service = new Service();
  const bot = new TelegramBot(service);
  await service.listen(async (request, response) => {
    const [, isFile, token, name = ''] =
      /^(\/file)?\/bot([^/]*)\/([^?]*)/.exec(request.url ?? '') ?? [];
    const isKnown = token === TELEGRAM_TOKEN && !service.isRevoked;
    if (isFile) {
      const bytes = isKnown ? bot.download(name) : undefined;
      return response.writeHead(bytes ? 200 : 404).end(bytes);
    }
    const fields = await readFields(request, NESTED);
    const result = await service.attempt(name, () => {
      if (!isKnown) throw new Refusal('Unauthorized', { status: 401, isExcused: true });
      return bot.call(name, fields, response);
    });
    if (!(result instanceof Refusal)) return sendJson(response, 200, { ok: true, result });
    return sendJson(response, result.status, {
      ok: false,
      error_code: result.status,
      description: result.message,
      parameters: result.retryAfter && { retry_after: result.retryAfter },
    });
  });
  const person: Telegram['person'] = (id, name) => personOf(service, bot, `${id}`, name);
  const ada = person(1001, 'Ada');
  bot.chats.add(ada.id);
  return {
    ...service.controls(),
    env: {
      ASKFIRST_TELEGRAM_API: service.url,
      ASKFIRST_TELEGRAM_TOKEN: TELEGRAM_TOKEN,
      ASKFIRST_TELEGRAM_USERS: `ada:${ada.id}`,
    },
    tokens: [TELEGRAM_TOKEN],
    ada,
    stranger: person(6006, 'Sam'),
    person,
    listeners: () => bot.updates.listeners,
    replay: () => bot.updates.replay(),
    restartIds: () => bot.updates.restartIds(),
    setWebhook(url) {
      bot.updates.webhook = url;
      if (url) bot.updates.interrupt();
    },
    setRival(hasRival) {
      bot.updates.hasRival = hasRival;
      if (hasRival) bot.updates.interrupt();
    },
  };
}
