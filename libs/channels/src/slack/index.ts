import { LIMITS } from '@askfirst/protocol';
import type { Lane } from '../channel';
import type { ListeningService } from '../chat/channel';
import type { Person } from '../chat/service';
import { escapeForSlack } from '../escaping';
import { ChannelFault, networkFault, TRANSFER_MS } from '../fault';
import { webApi } from './api';
import { layOut, sections } from './blocks';
import { takeEnvelope } from './envelopes';
import { APP_TOKEN, listenToSocket, type SocketSettings } from './socket';

/** Slack takes one post a second in a channel, and 50 edits a minute in all. */
const POST_GAP_MS = 1020;
const EDITS: Lane = { name: 'edits', gapMs: 1220, atOnce: 1 };
const CANNOT_EDIT = /_not_found|cant_update_message|edit_window_closed|is_archived|not_in_channel/;
const AS_WRITTEN = { mrkdwn: false, unfurl_links: false, unfurl_media: false };

export interface SlackSettings extends Pick<SocketSettings, 'appToken' | 'dispatcher'> {
  botToken: string;
  people: Person[];
  /** Without it, each person gets direct messages. */
  channel?: string;
  address?: string;
}

/** The request carries the bot's token, so it goes to Slack alone. */
async function download(source: string, address: string, botToken: string): Promise<Buffer> {
  const { origin } = new URL(URL.canParse(source) ? source : 'about:blank');
  if (origin !== new URL(address).origin && !/^https:\/\/[\w.-]+\.slack\.com$/.test(origin))
    throw new ChannelFault('refused', 'it is not stored in Slack');
  const asFault = (error: unknown): Promise<never> => Promise.reject(networkFault(error));
  const response = await fetch(source, {
    headers: { authorization: `Bearer ${botToken}` },
    signal: AbortSignal.timeout(TRANSFER_MS),
  }).catch(asFault);
  const { ok, status, headers } = response;
  if (ok && Number(headers.get('content-length')) <= LIMITS.imageBytes)
    return Buffer.from(await response.arrayBuffer().catch(asFault));
  await response.body?.cancel();
  throw new ChannelFault(
    status < 500 ? 'refused' : 'outage',
    ok ? 'it is too large' : `status ${status}`,
  );
}

export function slackService(settings: SlackSettings): ListeningService {
  const { botToken, appToken, dispatcher, people, channel } = settings;
  const { address = 'https://slack.com/api/' } = settings;
  const api = webApi(botToken, 'ASKFIRST_SLACK_BOT_TOKEN', address);
  return {
    // An app's token names the app, which stays when the rest is replaced.
    id: `slack:${/^xapp-\d+-(A\w+)-/.exec(appToken)?.[1] ?? ''}`,
    title: 'Slack',
    people,
    places: channel ? [channel] : [...new Set(people.map(({ id }) => id))],
    // Of about 13,000 for all blocks.
    room: 8000,
    optionButtons: 10,
    hasForms: true,
    lanes: (place, request) =>
      request === 'edit' ? [EDITS] : [{ name: place, gapMs: POST_GAP_MS, atOnce: 1 }],

    async send(place, card) {
      const posted = await api(({ chat }) =>
        chat.postMessage({ channel: place, ...layOut(card), ...AS_WRITTEN }),
      );
      return { chat: posted.channel ?? place, id: posted.ts ?? '' };
    },

    async edit(message, card) {
      try {
        await api(({ chat }) =>
          chat.update({ channel: message.chat, ts: message.id, ...layOut(card) }),
        );
      } catch (error) {
        const isGone = error instanceof ChannelFault && CANNOT_EDIT.test(error.message);
        throw isGone ? new ChannelFault('gone', error.message) : error;
      }
    },

    async attach({ chat, id }, filename, content) {
      await api(({ files }) =>
        files.uploadV2({ channel_id: chat, thread_ts: id, filename, content }),
      );
      return undefined;
    },

    async remark({ text, under }) {
      const message = { text: escapeForSlack(text), blocks: sections(text), ...AS_WRITTEN };
      await api(({ chat }) =>
        chat.postMessage({ channel: under.chat, thread_ts: under.id, ...message }),
      );
      return undefined;
    },

    download: ({ source }) => download(source, address, botToken),

    async listen(desk, holder) {
      const { team_id: teamId, user_id: botUserId } = await api(({ auth }) => auth.test());
      await listenToSocket({ appToken, dispatcher, address }, holder, (envelope) =>
        takeEnvelope({ api, desk, teamId, botUserId }, envelope),
      );
    },

    async check() {
      const { user } = await api(({ auth }) => auth.test());
      await webApi(appToken, APP_TOKEN, address)(({ apps }) => apps.connections.open({}));
      return user ?? 'askfirst';
    },
  };
}
