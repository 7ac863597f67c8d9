import { messageOf, type Session } from '@askfirst/protocol';
import type { Notifier } from '@askfirst/sessions';

interface WebhookSettings {
  webhookUrl?: string;
  serverUrl?: string;
}

export interface LocalNotifier extends Notifier {
  /** Resolves once each message is with its sending process, not once it has arrived. */
  handedOver(): Promise<unknown>;
}

function reportFailure(reason: string): void {
  console.error(`askfirst: ASKFIRST_WEBHOOK_URL was not told of a question: ${reason.trim()}`);
}

/** The webhook of the CLI and the stdio server. */
export function createLocalNotifier({ webhookUrl, serverUrl }: WebhookSettings): LocalNotifier {
  let latest: Promise<unknown> = Promise.resolve();

  async function handOver(url: string, session: Session): Promise<void> {
    const [{ sendInBackground }, { webhookMessage }] = await Promise.all([
      import('./background-sender'),
      import('./message'),
    ]);
    sendInBackground(url, await webhookMessage(session, serverUrl), reportFailure);
  }

  return {
    questionsWait(session) {
      if (!webhookUrl) return;
      latest = latest
        .then(() => handOver(webhookUrl, session))
        .catch((error: unknown) => reportFailure(messageOf(error)));
    },
    handedOver: () => latest,
  };
}
