// Long polling. An update is confirmed, by the next poll's offset, only once it has been recorded.
import { LIMITS } from '@askfirst/protocol';
import { oneLine } from '@askfirst/text';
import type { CallbackQuery, Message, Update } from '@grammyjs/types';
import type { Holder } from '../channel';
import { fromButtonData } from '../chat/actions';
import type { Desk, Notice, Tap } from '../chat/desk';
import type { Attachment, MessageRef, Purpose } from '../chat/service';
import { REQUEST_MS } from '../fault';
import { pause } from '../lease';
import type { BotApi } from './api';

const POLL_SECONDS = 25;
/** An album's photos come as separate updates, and nothing says how many there are. */
const ALBUM_MS = 1500;
const ALERT_CHARACTERS = 190;

const PROMPTS: Record<Purpose, string> = {
  answer: 'Your answer to',
  note: 'Your note, which goes with the answer to',
  message: 'Your message to the agent, about',
};

export function refOf({ chat, message_id }: Pick<Message, 'chat' | 'message_id'>): MessageRef {
  return { chat: String(chat.id), id: String(message_id) };
}

function attachmentsOf(message: Message): Attachment[] {
  const { photo = [], document, sticker, voice, video, video_note, audio } = message;
  const largest = photo.findLast(({ file_size = 0 }) => file_size <= LIMITS.imageBytes);
  // What is no image is refused by name later, and not dropped without a word.
  const file = largest ?? photo[0] ?? document ?? sticker ?? voice ?? video ?? video_note ?? audio;
  return file ? [{ source: file.file_id, bytes: file.file_size }] : [];
}

function cardKeyOn(message: Message | undefined): string | undefined {
  const button = message?.reply_markup?.inline_keyboard[0]?.[0];
  return button && 'callback_data' in button
    ? fromButtonData(button.callback_data)?.cardKey
    : undefined;
}

/** `parts` are the messages of one album, or one alone. */
async function takeMessage(desk: Desk, parts: Message[]): Promise<void> {
  const [first] = parts;
  const text = parts.flatMap((part) => part.text ?? part.caption ?? []).join('\n');
  // A button in Telegram sends this when the chat is first opened.
  if (!first?.from || text === '/start') return;
  const message = refOf(first);
  const repliedTo = parts.find((part) => part.reply_to_message)?.reply_to_message;
  const typed = {
    eventId: `${message.chat}/${message.id}`,
    userId: String(first.from.id),
    sendersName: first.from.first_name,
    message,
    text,
    attachments: parts.flatMap(attachmentsOf),
    repliedTo: repliedTo && refOf(repliedTo),
    cardKey: cardKeyOn(repliedTo),
  };
  await desk.read(typed, first.chat.type === 'private');
}

async function act(desk: Desk, tap: Tap): Promise<Notice | undefined> {
  const { verb, cardKey, userId, message } = tap;
  if (verb !== 'answer' && verb !== 'note' && verb !== 'message') return desk.tap(tap);
  const found = await desk.questionOf(tap);
  if ('isRefusal' in found) return found;
  const prompt = { text: `${PROMPTS[verb]}: ${found.summary}`, under: message, asksForReply: true };
  desk.say(userId, prompt, { cardKey, purpose: verb });
  return undefined;
}

async function takeTap(api: BotApi, desk: Desk, query: CallbackQuery): Promise<void> {
  const { id, from, message } = query;
  const action = fromButtonData(query.data);
  const notice =
    action &&
    message &&
    (await act(desk, { ...action, eventId: id, userId: String(from.id), message: refOf(message) }));
  const alert = notice && { text: oneLine(notice.text, ALERT_CHARACTERS), show_alert: true };
  // It only stops the button's spinner, and is refused for a tap that has waited.
  api.call('answerCallbackQuery', { callback_query_id: id, ...alert }).catch(() => undefined);
}

async function takeAll(api: BotApi, desk: Desk, updates: Update[]): Promise<void> {
  const messages = updates.flatMap(({ message }) => message ?? []);
  for (const { message, callback_query: query } of updates) {
    if (query) await takeTap(api, desk, query);
    if (!message) continue;
    const { media_group_id: album } = message;
    const parts = album ? messages.filter((one) => one.media_group_id === album) : [message];
    if (parts[0] === message) await takeMessage(desk, parts);
  }
}

function countAlbumParts(updates: Update[]): number {
  return updates.filter(({ message }) => message?.media_group_id).length;
}

export async function poll(api: BotApi, desk: Desk, holder: Holder): Promise<void> {
  const { signal } = holder;
  // Ids start again at random after an idle week, so an offset is kept only until it has been sent.
  let offset: number | undefined;
  let albumParts = 0;
  while (!signal.aborted) {
    const limit = new AbortController();
    const stop = (): void => limit.abort();
    const timer = setTimeout(stop, POLL_SECONDS * 1000 + REQUEST_MS);
    signal.addEventListener('abort', stop, { signal: limit.signal });
    const allowed_updates = ['message', 'callback_query'] as const;
    const updates = await api
      .call('getUpdates', { offset, timeout: POLL_SECONDS, allowed_updates }, limit.signal)
      .finally(() => {
        clearTimeout(timer);
        stop();
      });
    offset = undefined;
    if (countAlbumParts(updates) > albumParts) {
      albumParts = countAlbumParts(updates);
      await pause(ALBUM_MS, signal);
      continue;
    }
    await takeAll(api, desk, updates);
    holder.onConnected();
    const last = updates.at(-1);
    offset = last && last.update_id + 1;
    albumParts = 0;
  }
}
