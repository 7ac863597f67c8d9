import { type Session, waitsForPerson } from '@askfirst/protocol';
import { isAnyoneAway } from '@askfirst/sessions/for-channels';
import type { Channel, Holder, Host } from '../channel';
import { Desk } from './desk';
import { ChatRecords } from './records';
import type { ChatService, Pairing } from './service';
import { planCards } from './showing';

const DELAY_IF_SHOWN_SECONDS = 30;

export interface ListeningService extends ChatService {
  /** Passes what people send to the desk, until the holder's signal aborts. */
  listen(desk: Desk, holder: Holder): Promise<void>;
}

export interface ChatOptions {
  /** For every question, in place of the default. */
  delaySeconds?: number;
  pairing?: Pairing;
}

function defaultDelaySeconds({ isShown, dialog }: Session): number {
  const isInTerminal = dialog !== undefined && !dialog.locksTerminal;
  return isShown || isInTerminal ? DELAY_IF_SHOWN_SECONDS : 0;
}

export function chatChannel(
  host: Host,
  service: ListeningService,
  { delaySeconds, pairing }: ChatOptions,
): Channel {
  const { id, title } = service;
  const chat = { service, records: new ChatRecords(host.store.recordsOf(id)) };

  /** Counted from the latest change, so that a person who is answering at their desk is left alone. */
  async function timeToSend(session: Session): Promise<number> {
    const changedAt = Date.parse(session.lastUpdated);
    const seconds = delaySeconds ?? defaultDelaySeconds(session);
    if (seconds > 0 && !(await isAnyoneAway(host))) return changedAt + seconds * 1000;
    // Another machine's clock may be ahead.
    return Math.min(changedAt, Date.now());
  }

  return {
    id,
    title,
    async plan(sessionId, session) {
      const sendAt = session && waitsForPerson(session) ? await timeToSend(session) : 0;
      return planCards(chat, sessionId, session, sendAt);
    },
    listen: (holder) => service.listen(new Desk(host, chat, holder, pairing), holder),
    check: () => service.check(),
  };
}
