import { randomUUID } from 'node:crypto';
import { until } from '../until';
import { type ChatPerson, findButton, matches, reading } from './chat';
import type { Fields, Service } from './service';
import { directChannel, SLACK_CHANNEL, type SlackApp, type SlackMessage } from './slack-app';
import { APP, TEAM } from './slack-sockets';

/** What a person enters in a modal. */
interface Entries {
  /** The labels of the options to choose. */
  choose?: string[];
  /** For each text box in turn. */
  texts?: (string | undefined)[];
  images?: Buffer[];
}

interface SlackModal {
  text: string;
  /** Gives the errors shown at the fields. Without any, the modal closes. */
  submit(entries: Entries): Promise<string[]>;
}

export interface SlackPerson extends ChatPerson {
  untilModal(): Promise<SlackModal>;
}

const TYPED = /(\bhttps?:\/\/[^\s<>]+|(?<!\w)@(?:channel|here)\b|`[^`\n]+`|👍)/u;

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Typed text as Slack passes it on: escaped and marked up, and as rich text. */
function typed(text: string): Fields {
  const parts = text.split(TYPED).map((part, place): [string, Fields] => {
    if (place % 2 === 0) return [escaped(part), { type: 'text', text: part }];
    if (part === '👍') return [':+1:', { type: 'emoji', name: '+1', unicode: '1f44d' }];
    if (part[0] === '@')
      return [`<!${part.slice(1)}>`, { type: 'broadcast', range: part.slice(1) }];
    if (part[0] !== '`') return [`<${escaped(part)}>`, { type: 'link', url: part }];
    return [escaped(part), { type: 'text', text: part.slice(1, -1), style: { code: true } }];
  });
  const elements = parts.filter(([marked]) => marked).map(([, element]) => element);
  const blocks = [{ type: 'rich_text', elements: [{ type: 'rich_text_section', elements }] }];
  return { text: parts.map(([marked]) => marked).join(''), blocks: text ? blocks : undefined };
}

function enter(element: Fields, { choose = [], texts = [] }: Entries, files: Fields[]): Fields {
  if (element.type === 'file_input') return { files };
  if (element.type === 'plain_text_input') {
    const value = texts.shift() ?? element.initial_value;
    if (value?.length > (element.max_length ?? 3000)) throw new Error('The text does not fit');
    return { value: value || null };
  }
  const chosen = element.options.filter((option: Fields) =>
    choose.some((label) => matches(option.text.text, label)),
  );
  return ['checkboxes', 'multi_static_select'].includes(element.type)
    ? { selected_options: chosen.length ? chosen : (element.initial_options ?? []) }
    : { selected_option: chosen[0] ?? element.initial_option ?? null };
}

export function slackPerson(service: Service, app: SlackApp, id: string, team = TEAM): SlackPerson {
  const direct = directChannel(id);
  app.channels.add(direct);
  const sender = { user: { id, team_id: team }, team: { id: team }, api_app_id: APP };
  const share = (bytes: Buffer): Fields => {
    const file = { id: `F${randomUUID()}`, name: 'image.png', size: bytes.length };
    app.files.set(file.id, { name: file.name, length: bytes.length, bytes });
    const url = `${service.url}/files-pri/${file.id}`;
    return { ...file, mimetype: 'image/png', url_private: url, url_private_download: url };
  };
  const send = (channel: string, text: string, more: Fields = {}): void =>
    app.announce(channel, { user: id, team, ts: app.newTs(), ...typed(text), ...more });

  async function submit(view: Fields, entries: Entries): Promise<string[]> {
    const left = { ...entries, texts: [...(entries.texts ?? [])] };
    const values: Fields = {};
    for (const { element, block_id: block = randomUUID(), optional } of view.blocks) {
      if (!element) continue;
      const entered = enter(element, left, (entries.images ?? []).map(share));
      if (!optional && !Object.values(entered).flat()[0]) return ['Please complete this field'];
      values[block] = { [element.action_id ?? randomUUID()]: { type: element.type, ...entered } };
    }
    const submission = { type: 'view_submission', ...sender, view: { ...view, state: { values } } };
    const { errors = {} } = await app.sockets.interact(submission);
    for (const block of Object.keys(errors))
      if (!(block in values)) service.violations.push(`An error names no input: ${block}`);
    if (!Object.keys(errors).length) app.views.delete(id);
    return Object.values(errors);
  }

  return {
    id,
    ...reading(() =>
      app.messages.filter(
        ({ chat, onlyFor = id }) => [direct, SLACK_CHANNEL].includes(chat) && onlyFor === id,
      ),
    ),
    async tap(message, button) {
      const { raw, actions, chat } = message as SlackMessage;
      const trigger = randomUUID();
      app.views.delete(id);
      app.triggers.set(trigger, { user: id, at: service.now() });
      await app.sockets.interact({
        type: 'block_actions',
        ...sender,
        trigger_id: trigger,
        container: { type: 'message', message_ts: message.id, channel_id: chat },
        channel: { id: chat },
        message: raw,
        actions: [{ ...actions[findButton(message, button)], action_ts: app.newTs() }],
      });
      return '';
    },
    reply: (message, text, images = []) =>
      send(message.chat, text, {
        thread_ts: message.replyTo ?? message.id,
        ...(images.length && { subtype: 'file_share', files: images.map(share) }),
      }),
    write: (text) => send(direct, text),
    async untilModal() {
      const { view, text } = await until(() => app.views.get(id), 'a modal');
      return { text, submit: (entries) => submit(view, entries) };
    },
  };
}
