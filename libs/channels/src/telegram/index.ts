import type { ReplyParameters } from '@grammyjs/types';
import type { Lane } from '../channel';
import type { ListeningService } from '../chat/channel';
import type { MessageRef, Person } from '../chat/service';
import { ChannelFault, isFault, TRANSFER_MS } from '../fault';
import { botApi } from './api';
import { format, layOut } from './layout';
import { poll, refOf } from './polling';

/** Telegram takes one message or edit a second in a chat, and 30 in all. */
const CHAT_GAP_MS = 1020;
const ALL_CHATS: Lane = { name: 'all', gapMs: 40, atOnce: 10 };
const CANNOT_EDIT = /message to edit not found|message can't be edited|chat not found|\(403\)/i;

export interface TelegramSettings {
  token: string;
  people: Person[];
  address?: string;
}

function replyTo({ id }: MessageRef): ReplyParameters {
  return { message_id: Number(id), allow_sending_without_reply: true };
}

export function telegramService({ token, people, address }: TelegramSettings): ListeningService {
  const api = botApi(token, address);
  return {
    // A token starts with the bot's id, which stays when the rest is replaced.
    id: `telegram:${/^\d+(?=:)/.exec(token)?.[0] ?? ''}`,
    title: 'Telegram',
    people,
    places: [...new Set(people.map(({ id }) => id))],
    // Of 4,096, with a heading and a status.
    room: 3200,
    optionButtons: 20,
    hasForms: false,
    lanes: (place) => [{ name: place, gapMs: CHAT_GAP_MS, atOnce: 1 }, ALL_CHATS],

    send: async (place, card) =>
      refOf(await api.call('sendMessage', { chat_id: place, ...layOut(card) })),

    async edit({ chat, id }, card) {
      try {
        await api.call('editMessageText', {
          chat_id: chat,
          message_id: Number(id),
          ...layOut(card),
        });
      } catch (error) {
        if (isFault(error, 'refused') && /not modified/.test(error.message)) return;
        const isGone = error instanceof ChannelFault && CANNOT_EDIT.test(error.message);
        throw isGone ? new ChannelFault('gone', error.message) : error;
      }
    },

    async attach(card, name, text) {
      const document = new File([text], name, { type: 'text/plain' });
      const given = { chat_id: card.chat, document, reply_parameters: replyTo(card) };
      return refOf(await api.call('sendDocument', given, AbortSignal.timeout(TRANSFER_MS)));
    },

    remark: async ({ text, under, asksForReply }) =>
      refOf(
        await api.call('sendMessage', {
          chat_id: under.chat,
          ...format([{ text }]),
          reply_parameters: replyTo(under),
          ...(asksForReply && { reply_markup: { force_reply: true } }),
        }),
      ),

    async download({ source }) {
      const { file_path = '' } = await api.call('getFile', { file_id: source });
      return api.download(file_path);
    },

    listen: (desk, holder) => poll(api, desk, holder),

    async check() {
      const { username } = await api.call('getMe', undefined);
      if ((await api.call('getWebhookInfo', undefined)).url) {
        const advice = 'Use a bot that no other program uses';
        throw new ChannelFault(
          'outage',
          `@${username} has a webhook, so it cannot be polled. ${advice}`,
        );
      }
      return username;
    },
  };
}
