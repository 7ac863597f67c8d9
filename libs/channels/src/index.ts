import type { Outbox, OutboxOptions } from './webhook/outbox';

export { createLocalNotifier } from './webhook/local-notifier';

/** The API's webhook. Loaded on use, because the CLI and the stdio server import this library too. */
export async function openOutbox(options: OutboxOptions): Promise<Outbox> {
  return (await import('./webhook/outbox')).createOutbox(options);
}
