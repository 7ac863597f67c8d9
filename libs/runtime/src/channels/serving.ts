// Settings to running channels. Import this dynamically, and only if a channel is set.
import {
  type Channel,
  type ChannelSettings,
  createChannels,
  digestOf,
  type Host,
  keepChannel,
  Lease,
  type Pairing,
  type WebhookResult,
} from '@askfirst/channels';
import { followProxy } from '../proxy';
import type { Runtime } from '../runtime';
import type { Settings } from '../settings';

export interface ChannelOptions extends Pick<Host, 'onFault'> {
  onWebhookAttempt?(result: WebhookResult): void;
  pairing?: Pairing;
}

export interface OpenChannels {
  host: Host;
  channels: Channel[];
}

async function toChannelSettings(
  settings: Settings,
  { onWebhookAttempt: onAttempt, pairing }: ChannelOptions,
): Promise<ChannelSettings> {
  const { webhookUrl: url, serverUrl, telegramToken: token } = settings;
  const { slackBotToken: botToken, slackAppToken: appToken, slackChannel: channel } = settings;
  const dispatcher = await followProxy(settings);
  const telegram = { people: settings.telegramUsers ?? [], address: settings.telegramApi };
  const slack = {
    people: settings.slackUsers ?? [],
    address: settings.slackApi,
    channel,
    dispatcher,
  };
  return {
    webhook: url ? { url, serverUrl, onAttempt } : undefined,
    telegram: token ? { ...telegram, token } : undefined,
    slack: botToken && appToken ? { ...slack, botToken, appToken } : undefined,
    delaySeconds: settings.channelDelay,
    pairing,
  };
}

export async function openChannels(
  { store, machineId, person, actingAs }: Runtime,
  settings: Settings,
  options: ChannelOptions,
): Promise<OpenChannels> {
  const host: Host = {
    store,
    machineId,
    personNamed: (keyName) => (keyName ? actingAs({ role: 'person', keyName }).person : person),
    onFault: options.onFault,
  };
  return { host, channels: await createChannels(host, await toChannelSettings(settings, options)) };
}

/** Resolves, after the signal, once this process has let go of them all. */
export function keepAll({ host, channels }: OpenChannels, signal: AbortSignal): Promise<unknown> {
  return Promise.all(channels.map((channel) => keepChannel(host, channel, signal)));
}

/** Serves each channel, or stands by for it. Resolves to how to stop. */
export async function serveChannels(
  runtime: Runtime,
  settings: Settings,
  options: ChannelOptions,
): Promise<() => Promise<unknown>> {
  const stop = new AbortController();
  const keeping = keepAll(await openChannels(runtime, settings, options), stop.signal);
  return () => {
    stop.abort();
    return keeping;
  };
}

/** Held by the one relay that a store has for these channels. */
export function relayLease(runtime: Runtime, settings: Settings, holder?: string): Lease {
  const { webhookUrl, telegramToken, slackAppToken } = settings;
  return new Lease(runtime, `relay:${digestOf(webhookUrl, telegramToken, slackAppToken)}`, holder);
}
