import { EventEmitter, once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Fields, Refusal, type Service } from './service';

const KEPT_MS = { message: 24 * 3_600_000, callback_query: 150_000 };
const TERMINATED =
  'Conflict: terminated by other getUpdates request; make sure that only one bot instance is running';
const WEBHOOK_ACTIVE =
  "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first";

type Kind = keyof typeof KEPT_MS;

/** The queue behind `getUpdates`. */
export class TelegramUpdates {
  webhook = '';
  hasRival = false;
  private nextId = 700_000;
  private allowed: string[] = [];
  private lastConflict = 0;
  private waiting: { update: Fields; expires: number }[] = [];
  private readonly history: typeof this.waiting = [];
  private readonly poll = new EventEmitter();

  constructor(private readonly service: Service) {}

  get listeners(): number {
    return this.poll.listenerCount('end');
  }

  add(kind: Kind, content: Fields): void {
    if (this.allowed.length && !this.allowed.includes(kind)) return;
    const update = { update_id: this.nextId++, [kind]: content };
    const entry = { update, expires: this.service.now() + KEPT_MS[kind] };
    this.history.push(entry);
    this.waiting.push(entry);
    this.poll.emit('end');
  }

  replay(): void {
    this.waiting = [...this.history];
    this.poll.emit('end');
  }

  /** As after an idle week. */
  restartIds(): void {
    this.nextId = 1000;
  }

  interrupt(): void {
    this.poll.emit('end', 'conflict');
  }

  async get(fields: Fields, response: ServerResponse): Promise<Fields[]> {
    if (this.webhook) return this.conflict(WEBHOOK_ACTIVE);
    if (this.hasRival) return this.conflict(TERMINATED);
    this.allowed = fields.allowed_updates ?? this.allowed;
    const offset = Number(fields.offset ?? 0);
    if (offset < 0) this.waiting = this.waiting.slice(offset);
    else if (offset <= this.nextId + 10)
      this.waiting = this.waiting.filter(({ update }) => update.update_id >= offset);
    const ready = (): Fields[] =>
      this.waiting
        .filter(({ expires }) => expires > this.service.now())
        .slice(0, Math.min(Number(fields.limit ?? 100), 100))
        .map(({ update }) => update);
    const seconds = Math.min(Number(fields.timeout ?? 0), 50);
    if (ready().length || !seconds) return ready();

    this.interrupt();
    const end = (): boolean => this.poll.emit('end');
    const timer = setTimeout(end, seconds * 1000);
    response.once('close', end);
    const [reason] = await once(this.poll, 'end');
    clearTimeout(timer);
    response.off('close', end);
    return reason === 'conflict' ? this.conflict(TERMINATED) : ready();
  }

  private async conflict(reason: string): Promise<never> {
    const isSoonAfterAnother = this.service.now() - this.lastConflict < 3000;
    this.lastConflict = this.service.now();
    if (isSoonAfterAnother) await sleep(3000, undefined, { ref: false });
    throw new Refusal(reason, { status: 409, isExcused: this.hasRival || Boolean(this.webhook) });
  }
}
