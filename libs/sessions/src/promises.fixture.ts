// A world of chats and people for the property test, which checks every result as it comes.
import { until } from '@askfirst/testing';
import { connection, namedChat, openClients } from './clients.fixture';
import { Turn } from './index';

/** What becomes of a result: it reaches the model, its server dies first, or its client drops it unsaid. */
export type Fate = 'seen' | 'crashed' | 'dropped';

/** Something that a person sent. Its `mark` is in no other. */
interface Sent {
  mark: string;
  sessionId: string;
  isAnswer: boolean;
  isReplaced?: boolean;
  timesHanded: number;
  wasDropped?: boolean;
  seenBy: Set<string>;
}

export interface Model {
  sessions: { sessionId: string; isApproval: boolean; owner: string; isOpen: boolean }[];
  sent: Sent[];
  gone: Set<string>;
  passedOn: Set<string>;
}

export const newModel = (): Model => ({
  sessions: [],
  sent: [],
  gone: new Set(),
  passedOn: new Set(),
});

export class World {
  /** Three share the process with its own, and the last of those has a client that drops results. */
  chats: any[] = [connection(), namedChat(), namedChat(), namedChat({ client: 'dropping' })];
  calls: any[] = [];
  server!: Awaited<ReturnType<typeof openClients>>;
  surfaces!: (typeof this.server)[];

  constructor(readonly model: Model) {}

  async open() {
    this.server = await openClients();
    this.surfaces = [await openClients(this.server.file), await openClients(this.server.file)];
    return this;
  }

  /** Only its own chat, or once that is gone a successor, ever gets a session. */
  private reach(sessionId: string, chat: any, isApproval = false) {
    const { sessions, gone } = this.model;
    const known = sessions.find((one) => one.sessionId === sessionId);
    if (!known)
      return void sessions.push({
        sessionId,
        isApproval,
        owner: chat.conversationId,
        isOpen: true,
      });
    if (known.owner === chat.conversationId) return;
    expect(gone).toContain(known.owner);
    expect(known.isApproval && this.answerOf(sessionId)).toBeFalsy();
    known.owner = chat.conversationId;
    this.model.passedOn.add(sessionId);
  }

  answerOf(sessionId: string) {
    return this.model.sent.findLast((one) => one.sessionId === sessionId && one.isAnswer);
  }

  /** It is what a person sent and still stands by, and only its first hand-over is no repeat. */
  hand(sessionId: string, piece: any): Sent {
    const mark = piece.note ?? piece.text ?? piece.reason;
    const sent = this.model.sent.find((one) => one.mark === mark);
    expect(sent).toMatchObject({ sessionId });
    expect(sent!.isReplaced).toBeFalsy();
    if (sent!.timesHanded > 0 && !piece.status) expect(piece.repeat).toBe(true);
    if (sent!.timesHanded === 0) expect(piece.repeat).toBeUndefined();
    sent!.timesHanded += 1;
    return sent!;
  }

  piecesOf(outcome: any) {
    const { answers = [], messages = [], status } = outcome;
    return [...answers, ...messages, ...(status === 'declined' ? [outcome] : [])];
  }

  /** One tool call: its own result, then the chat's news, then what becomes of both. */
  async turn(chat: any, fateOf: () => Fate, work: () => Promise<any> = async () => ({})) {
    const turn = await Turn.begin(this.server.agent, chat);
    const mayBeDropped = chat.client === 'dropping';
    let isOut = false;
    try {
      const outcome = await work();
      turn.include(outcome);
      const handed = this.piecesOf(outcome).map((piece) => this.hand(outcome.sessionId, piece));
      const { updates, messages } = await turn.takeNews(1e6);
      for (const list of [updates, messages]) {
        const numbers = list.map(({ seq }) => seq);
        expect(numbers).toEqual(numbers.toSorted((one, other) => one - other));
        for (const piece of list) {
          this.reach(piece.sessionId, chat);
          handed.push(this.hand(piece.sessionId, piece));
        }
      }
      // No design survives a client that drops every result, so each piece is dropped once at most.
      const mayDrop = mayBeDropped && !handed.some(({ wasDropped }) => wasDropped);
      const fate = fateOf() === 'dropped' && !mayDrop ? 'seen' : fateOf();
      isOut = fate !== 'crashed';
      for (const sent of handed) {
        if (fate === 'seen') sent.seenBy.add(chat.conversationId);
        if (fate === 'dropped') sent.wasDropped = true;
      }
    } finally {
      turn.end(Promise.resolve(isOut), { mayBeDropped });
      await Turn.allTold();
    }
  }

  async ask(chat: any, request: any, fate: Fate) {
    const call: any = { chat, fate, leave: new AbortController(), limit: new AbortController() };
    const reach = (sessionId: string) =>
      this.reach((call.sessionId = sessionId), chat, request.questions[0].kind === 'confirm');
    const options = {
      signal: call.leave.signal,
      release: call.limit.signal,
      onWaiting: (id: string) => (reach(id), (call.isWaiting = true)),
    };
    const work = async () => {
      const outcome = await this.server.agent.ask(request, chat, options);
      reach(outcome.sessionId);
      return outcome;
    };
    call.done = this.turn(chat, () => call.fate, work)
      .catch((error) => {
        if (error !== call.leave.signal.reason) throw error;
      })
      .finally(() => (call.isOver = true));
    call.done.catch(() => undefined);
    this.calls.push(call);
    await until(() => call.isWaiting || call.isOver);
    if (call.isOver) await call.done;
  }

  /** Waits for the calls that a person's act must end. */
  async ended(isEnded: (call: any) => boolean) {
    await Promise.all(this.calls.filter(isEnded).map(({ done }) => done));
  }

  /** Named chats go on in the new process, and the process's own chat has a successor. */
  async restart() {
    this.calls.forEach(({ leave }) => leave.abort());
    await this.ended(() => true);
    const [own] = this.chats;
    await this.server.agent.setConnected(false, own);
    this.model.gone.add(own.conversationId);
    this.chats[0] = connection();
    this.server = await openClients(this.server.file);
  }
}
