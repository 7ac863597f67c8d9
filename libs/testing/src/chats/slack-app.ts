import type { ServerResponse } from 'node:http';
import type { ChatMessage } from './chat';
import { check, eachSecond, type Fields, Refusal, type Service } from './service';
import { nothingShown, showBlocks, showMrkdwn, showPlain } from './slack-blocks';
import { APP, SlackSockets, TEAM } from './slack-sockets';

export const SLACK_CHANNEL = 'C0GENERAL';
const BOT = { user: 'U0BOT', bot_id: 'B0BOT' };

export interface SlackMessage extends ChatMessage {
  /** As the Web API gives it. */
  raw: Fields;
  actions: Fields[];
  /** Only this person sees it. */
  onlyFor?: string;
}

export const directChannel = (user: string): string => user.replace(/^[UW]/, 'D');

/** The Web API's methods, and what they remember. */
export class SlackApp {
  readonly sockets: SlackSockets;
  readonly messages: SlackMessage[] = [];
  readonly channels = new Set([SLACK_CHANNEL]);
  readonly triggers = new Map<string, { user: string; at: number; isUsed?: boolean }>();
  /** Each person's open modal. */
  readonly views = new Map<string, { view: Fields; text: string }>();
  readonly files = new Map<string, { name: string; length: number; bytes?: Buffer }>();
  /** Slack gives its limit on all the blocks' text only roughly. */
  textLimit = 13_000;
  private count = 0;

  constructor(private readonly service: Service) {
    this.sockets = new SlackSockets(service);
  }

  newTs(): string {
    return `${Math.floor(this.service.now() / 1000)}.${`${++this.count}`.padStart(6, '0')}`;
  }

  /** The app hears its own messages too. */
  announce(channel: string, message: Fields): void {
    const kind = channel.startsWith('D') ? 'im' : 'channel';
    this.sockets.emit({ type: 'message', channel, channel_type: kind, ...message });
  }

  call(method: string, fields: Fields, response: ServerResponse): Fields {
    switch (method) {
      case 'auth.test':
        return {
          team: 'Test',
          team_id: TEAM,
          user: 'askfirst',
          user_id: BOT.user,
          bot_id: BOT.bot_id,
        };
      case 'apps.connections.open':
        return { url: this.sockets.newUrl() };
      case 'chat.postMessage':
        return this.post(fields, response);
      case 'chat.postEphemeral':
        return { message_ts: this.add(fields.channel, fields, { onlyFor: fields.user }).id };
      case 'chat.update':
        return this.update(fields);
      case 'views.open':
        return this.openView(fields);
      case 'files.getUploadURLExternal':
        return this.startUpload(fields);
      case 'files.completeUploadExternal':
        return this.completeUpload(fields);
      default:
        throw new Refusal('unknown_method');
    }
  }

  private compose(chat: string, id: string, fields: Fields): SlackMessage {
    const { text = '', blocks, thread_ts: replyTo } = fields;
    const shown = blocks?.length ? showBlocks(blocks, 50) : nothingShown();
    if (shown.text.length > this.textLimit)
      throw new Refusal('msg_blocks_too_long', { isExcused: shown.text.length <= 13_000 });
    // With blocks, the text is only the notification's, but its mentions still count.
    const styled = `${fields.mrkdwn}` !== 'false';
    const top = nothingShown();
    const verbatim = !['true', '1'].includes(`${fields.link_names}`) && fields.parse !== 'full';
    const fallback = showMrkdwn(text, top, { verbatim, styled });
    const addresses = [...shown.links, ...(text.match(/\bhttps?:\/\/\S+/g) ?? [])];
    this.service.notified.push(...shown.mentions, ...top.mentions);
    return {
      id,
      chat,
      replyTo,
      text: blocks?.length ? shown.text : fallback,
      links: blocks?.length ? shown.links : addresses,
      buttons: shown.buttons.map((button) => button.text.text),
      actions: shown.buttons,
      raw: { type: 'message', ...BOT, app_id: APP, ts: id, thread_ts: replyTo, text, blocks },
    };
  }

  private add(channel: string, fields: Fields, more: Partial<SlackMessage> = {}): SlackMessage {
    if (!this.channels.has(channel)) throw new Refusal('channel_not_found', { isExcused: true });
    const message = { ...this.compose(channel, this.newTs(), fields), ...more };
    this.messages.push(message);
    if (!message.onlyFor) this.announce(channel, message.raw);
    return message;
  }

  private post(fields: Fields, response: ServerResponse): Fields {
    const channel = directChannel(fields.channel ?? '');
    this.service.admitMessage();
    this.service.spend(eachSecond(channel));
    check(fields.text || fields.blocks?.length, 'no_text');
    const { id, raw, links } = this.add(channel, fields);
    if (links.length && `${fields.unfurl_links} ${fields.unfurl_media}` !== 'false false')
      this.service.violations.push('A link was fetched for a preview');
    this.service.madeMessage(response);
    return { channel, ts: id, message: raw };
  }

  private update({ channel, ts, ...fields }: Fields): Fields {
    this.service.spend({ key: 'chat.update', count: 50, seconds: 60 });
    check(this.channels.has(channel), 'channel_not_found');
    check((fields.text ?? '').length <= 4000, 'msg_too_long');
    const old = this.messages.find(({ id, chat }) => id === ts && chat === channel);
    if (!old) throw new Refusal('message_not_found', { isExcused: true });
    const edited = this.compose(channel, ts, { ...old.raw, ...fields });
    this.messages[this.messages.indexOf(old)] = edited;
    this.announce(channel, { subtype: 'message_changed', ts: this.newTs(), message: edited.raw });
    return { channel, ts, message: edited.raw };
  }

  private openView({ trigger_id: id, view }: Fields): Fields {
    const trigger = this.triggers.get(id);
    check(trigger, 'invalid_trigger_id');
    check(!trigger.isUsed, 'exchanged_trigger_id');
    check(this.service.now() - trigger.at <= 3000, 'expired_trigger_id');
    check(view?.type === 'modal', 'invalid_arguments: the view must be a modal');
    for (const label of [view.title, view.submit ?? view.title, view.close ?? view.title])
      showPlain(label, 24);
    check((view.private_metadata ?? '').length <= 3000, 'invalid_arguments: private_metadata');
    const { text } = showBlocks(view.blocks, 100);
    const hasInput = view.blocks.some((block: Fields) => block.type === 'input');
    check(view.submit || !hasInput, 'invalid_arguments: inputs need a submit button');
    trigger.isUsed = true;
    const opened = { id: `V${++this.count}`, team_id: TEAM, private_metadata: '', ...view };
    this.views.set(trigger.user, { view: opened, text });
    return { view: opened };
  }

  private startUpload({ filename: name, length }: Fields): Fields {
    check(name && Number(length) > 0, 'invalid_arguments');
    const id = `F${++this.count}`;
    this.files.set(id, { name, length: Number(length) });
    return { file_id: id, upload_url: `${this.service.url}/upload/${id}` };
  }

  private completeUpload({ files, channel_id: channel, ...fields }: Fields): Fields {
    check(/^[CDG]/.test(channel), 'invalid_arguments: channel_id must name a conversation');
    for (const { id } of files) {
      const { name = '', bytes, length } = this.files.get(id) ?? {};
      check(bytes && bytes.length === length, 'file_not_found');
      const file = { name, content: bytes.toString() };
      this.add(channel, { text: fields.initial_comment, thread_ts: fields.thread_ts }, { file });
    }
    return { files };
  }
}
