import { randomUUID } from 'node:crypto';
import { type WebSocket, WebSocketServer } from 'ws';
import { onCleanUp } from '../sandbox';
import { until } from '../until';
import type { Fields, Service } from './service';

export const TEAM = 'T0TEAM';
export const APP = 'A0APP';
const ACK_MS = 3000;
const PINGS_MISSED = 12;
/** After a delivery that fails: at once, after a minute, after five. */
const RETRY_MS = [0, 60_000, 300_000];

export type DisconnectReason =
  'warning' | 'refresh_requested' | 'link_disabled' | 'too_many_websockets';

interface Envelope {
  id: string;
  isSent: boolean;
  deadline: number;
  ack?: Fields;
}

/** Socket Mode: connections, acknowledgements and retries. */
export class SlackSockets {
  private open: WebSocket[] = [];
  private turn = 0;
  private readonly missedPings = new WeakMap<WebSocket, number>();
  private readonly tickets = new Set<string>();
  private readonly envelopes = new Map<string, Envelope>();
  private readonly history: Fields[] = [];
  private readonly events = new Set<{
    payload: Fields;
    attempt: number;
    due: number;
    envelope?: Envelope;
  }>();

  constructor(private readonly service: Service) {
    const server = new WebSocketServer({
      server: service.server,
      verifyClient: ({ req }: { req: { url?: string } }) => this.tickets.delete(req.url ?? ''),
    });
    server.on('connection', (socket) => this.greet(socket));
    const timers = [
      setInterval(() => this.deliverEvents(), 50),
      setInterval(() => this.ping(), 5000),
    ];
    onCleanUp(() => timers.forEach(clearInterval));
  }

  get count(): number {
    return this.open.length;
  }

  /** An address that works once. */
  newUrl(): string {
    const path = `/link/?ticket=${randomUUID()}`;
    this.tickets.add(path);
    return this.service.url.replace('http', 'ws') + path;
  }

  disconnect(reason: DisconnectReason, sockets = this.open): void {
    const isRoutine = reason === 'warning' || reason === 'refresh_requested';
    for (const socket of sockets) {
      socket.send(JSON.stringify({ type: 'disconnect', reason }));
      setTimeout(() => socket.close(), isRoutine ? 10_000 : 0).unref();
    }
    this.open = this.open.filter((socket) => !sockets.includes(socket));
  }

  emit(event: Fields): void {
    const ids = { team_id: TEAM, api_app_id: APP, event_id: `Ev${randomUUID()}` };
    const payload = { type: 'event_callback', ...ids, event };
    this.history.push(payload);
    this.events.add({ payload, attempt: 0, due: 0 });
    this.deliverEvents();
  }

  replay(): void {
    for (const payload of this.history) this.events.add({ payload, attempt: 1, due: 0 });
  }

  /** A tap or a submission, which is never sent again. Gives the acknowledgement's payload. */
  async interact(payload: Fields): Promise<Fields> {
    const envelope = this.send({ type: 'interactive', accepts_response_payload: true, payload });
    await until(() => envelope.ack ?? this.service.now() > envelope.deadline);
    if (envelope.ack) return envelope.ack;
    if (envelope.isSent) this.service.violations.push(`${payload.type} was not acknowledged`);
    throw new Error('Slack shows a warning: the app did not respond');
  }

  /** A frozen program's socket takes its share of the payloads until it is found out. */
  private ping(): void {
    for (const socket of this.open) {
      const missed = this.missedPings.get(socket) ?? 0;
      this.missedPings.set(socket, missed + 1);
      if (missed < PINGS_MISSED) socket.ping();
      else socket.terminate();
    }
  }

  private greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    if (this.open.length >= 10) return this.disconnect('too_many_websockets', [socket]);
    this.open.push(socket);
    socket.on('pong', () => this.missedPings.delete(socket));
    socket.on('close', () => (this.open = this.open.filter((other) => other !== socket)));
    socket.on('message', (data) => {
      const { envelope_id: id, payload = {} } = JSON.parse(data.toString());
      const envelope = this.envelopes.get(id);
      if (envelope && this.service.now() <= envelope.deadline) envelope.ack = payload;
    });
    const info = { num_connections: this.open.length, connection_info: { app_id: APP } };
    socket.send(JSON.stringify({ type: 'hello', ...info }));
  }

  /** To any one connection. */
  private send(content: Fields): Envelope {
    const socket = this.open[this.turn++ % this.open.length];
    const deadline = this.service.now() + (socket ? ACK_MS : -1);
    const envelope = { id: randomUUID(), isSent: Boolean(socket), deadline };
    this.envelopes.set(envelope.id, envelope);
    socket?.send(JSON.stringify({ envelope_id: envelope.id, ...content }));
    return envelope;
  }

  private deliverEvents(): void {
    const now = this.service.now();
    for (const event of this.events) {
      const { payload, attempt, envelope } = event;
      if (envelope?.ack) this.events.delete(event);
      else if (envelope && now > envelope.deadline) {
        const wait = RETRY_MS[attempt];
        if (wait === undefined) this.events.delete(event);
        else Object.assign(event, { attempt: attempt + 1, due: now + wait, envelope: undefined });
      } else if (!envelope && now >= event.due) {
        event.envelope = this.send({ type: 'events_api', retry_attempt: attempt, payload });
      }
    }
  }
}
