// What comes over the socket: taps, dialogs and messages. Each must be acknowledged in 3 seconds.
import { setTimeout as sleep } from 'node:timers/promises';
import { fromButtonData } from '../chat/actions';
import type { Desk, Notice } from '../chat/desk';
import { digestOf } from '../digest';
import type { WebApi } from './api';
import { fromForm, showInForm, type SubmittedView, toForm } from './form';
import { asTyped, type RichText, type SlackFile, toAttachment } from './typed';

const RECORDING_MS = 2500;
const STILL_SENDING = 'Still sending. If the card does not change soon, press Send again.';
const TRY_AGAIN = 'askfirst could not take this just now. Please try again.';

interface Interaction {
  user: { id: string; team_id?: string };
  team?: { id: string } | null;
  trigger_id: string;
}

interface Tapped extends Interaction {
  type: 'block_actions';
  container: { channel_id: string; message_ts: string };
  actions: { value?: string }[];
}

interface Submitted extends Interaction {
  type: 'view_submission';
  view: SubmittedView;
}

interface Posted {
  type: 'event_callback';
  team_id: string;
  event: {
    type: string;
    subtype?: string;
    bot_id?: string;
    user?: string;
    team?: string;
    user_team?: string;
    channel: string;
    channel_type?: string;
    ts: string;
    thread_ts?: string;
    text?: string;
    blocks?: (RichText & { elements?: { value?: string }[] })[];
    files?: SlackFile[];
  };
}

export interface Envelope {
  /** None in a notice of Slack's own. */
  body?: Tapped | Submitted | Posted;
  ack(payload?: object): Promise<void>;
}

export interface Reception {
  api: WebApi;
  desk: Desk;
  /** A shared channel has people of other workspaces, whose ids prove nothing. */
  teamId: string | undefined;
  /** The app's own user. */
  botUserId: string | undefined;
}

async function takeTap({ api, desk }: Reception, body: Tapped): Promise<void> {
  const { user, trigger_id, container, actions } = body;
  const data = actions[0]?.value ?? '';
  const action = fromButtonData(data);
  if (!action || !desk.nameOf(user.id)) return;
  const message = { chat: container.channel_id, id: container.message_ts };
  const tap = { ...action, eventId: trigger_id, userId: user.id, message };
  const openForm = async (): Promise<Notice | undefined> => {
    const found = await desk.questionOf(tap);
    if ('isRefusal' in found) return found;
    const view = toForm(data, action.verb === 'message', found);
    await api((client) => client.views.open({ trigger_id, view }));
    return undefined;
  };
  try {
    const notice = await (['answer', 'message'].includes(action.verb) ? openForm() : desk.tap(tap));
    if (notice) desk.say(user.id, { text: notice.text, under: message });
  } catch (error) {
    // Slack never sends a tap again.
    desk.say(user.id, { text: TRY_AGAIN, under: message });
    throw error;
  }
}

/** Resolves to the acknowledgement, which closes the dialog only once its content is stored. */
async function takeForm(
  { desk }: Reception,
  { user, view }: Submitted,
): Promise<object | undefined> {
  const { cardKey = '', verb } = fromButtonData(view.private_metadata) ?? {};
  const form = fromForm(view);
  // A dialog that stayed open can be sent again with other words.
  const event = { eventId: digestOf(view.id, form), userId: user.id };
  const taking =
    verb === 'message'
      ? desk.write(event, { cardKey, purpose: 'message' }, form)
      : desk.submit(event, cardKey, form);
  const problem = await Promise.race([
    taking.then(
      (notice) => (notice?.isRefusal ? notice.text : undefined),
      () => TRY_AGAIN,
    ),
    sleep(RECORDING_MS, STILL_SENDING, { ref: false }),
  ]);
  return problem === undefined ? undefined : showInForm(view, problem);
}

/** Slack sends the app its own messages, which reveals a card whose sending seemed to fail. */
async function takeOwnMessage({ desk }: Reception, { event }: Posted): Promise<void> {
  const button = event.blocks?.find(({ type }) => type === 'actions')?.elements?.[0];
  const cardKey = fromButtonData(button?.value)?.cardKey;
  if (cardKey) await desk.recognize({ chat: event.channel, id: event.ts }, cardKey);
}

async function takeMessage({ desk }: Reception, { event }: Posted): Promise<void> {
  const { type, subtype, bot_id, user, channel: chat, ts, thread_ts: thread } = event;
  const isTyped = [undefined, 'file_share', 'thread_broadcast'].includes(subtype);
  if (type !== 'message' || !isTyped || bot_id || !user) return;
  const typed = {
    eventId: `${chat}/${ts}`,
    userId: user,
    // A remark about it goes in the same thread.
    message: { chat, id: thread ?? ts },
    repliedTo: thread ? { chat, id: thread } : undefined,
    text: asTyped(event.text, event.blocks),
    attachments: (event.files ?? []).map(toAttachment),
  };
  await desk.read(typed, event.channel_type === 'im');
}

function teamOf(body: NonNullable<Envelope['body']>): string | undefined {
  return body.type === 'event_callback'
    ? (body.event.user_team ?? body.event.team ?? body.team_id)
    : (body.user?.team_id ?? body.team?.id);
}

export async function takeEnvelope(reception: Reception, { body, ack }: Envelope): Promise<void> {
  if (!body || teamOf(body) !== reception.teamId) return ack();
  switch (body.type) {
    case 'block_actions':
      await Promise.all([ack(), takeTap(reception, body)]);
      return;
    case 'view_submission':
      return ack(await takeForm(reception, body));
    case 'event_callback':
      // If this fails, Slack sends the message again.
      if (body.event.user === reception.botUserId) await takeOwnMessage(reception, body);
      else await takeMessage(reception, body);
      return ack();
    default:
      return ack();
  }
}
