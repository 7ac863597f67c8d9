// Load this only if a channel is set. It in turn loads each service's code only for that service.
import type { Channel, Host } from './channel';
import type { ChatOptions } from './chat/channel';
import type { SlackSettings } from './slack';
import type { TelegramSettings } from './telegram';
import type { WebhookSettings } from './webhook/channel';

export type { Channel, Host } from './channel';
export { digestOf } from './digest';
export { hasWork, keepChannel } from './keeping';
export { Lease, pause } from './lease';
export type { Pairing } from './chat/service';
export { SLACK_MANIFEST } from './slack/manifest';
export type { WebhookResult } from './webhook/channel';

export interface ChannelSettings extends ChatOptions {
  webhook?: WebhookSettings;
  telegram?: TelegramSettings;
  slack?: SlackSettings;
}

export async function createChannels(host: Host, settings: ChannelSettings): Promise<Channel[]> {
  const { webhook, telegram, slack } = settings;
  const services = [
    telegram && (await import('./telegram')).telegramService(telegram),
    slack && (await import('./slack')).slackService(slack),
  ].filter((service) => !!service);
  return Promise.all([
    ...(webhook ? [(await import('./webhook/channel')).webhookChannel(host, webhook)] : []),
    ...services.map(async (service) =>
      (await import('./chat/channel')).chatChannel(host, service, settings),
    ),
  ]);
}
