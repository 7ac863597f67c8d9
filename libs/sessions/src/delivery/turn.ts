import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentClient, Caller, Delivered, EventRef, News } from '@askfirst/protocol';

/** Nobody leaves a call this soon. */
const BRIEF_MS = 5000;
/** After this a call begins without the last one's acknowledgement, and may repeat its events. */
const PATIENCE_MS = 1000;
const NO_NEWS: News = { updates: [], messages: [], tooLarge: [] };

/** By conversation. A turn stays here until its events are told. */
const underWay = new Map<string, Set<Turn>>();

/** One call of a conversation, from its start until its result has gone out. */
export class Turn {
  private readonly startedAt = performance.now();
  private readonly receipt: EventRef[] = [];
  private readonly others: Set<Turn>;
  /** What went out meanwhile in results that may be dropped. The client may have left this call with those. */
  private readonly sentMeanwhile: EventRef[] = [];
  private readonly releasing = new AbortController();
  private hasNewMessage = false;
  private telling?: Promise<void>;
  /** The call should return now, with a message that another result may have lost. */
  readonly release = this.releasing.signal;

  private constructor(
    private readonly agent: AgentClient,
    private readonly caller: Caller,
  ) {
    const { conversationId } = caller;
    this.others = (conversationId !== undefined && underWay.get(conversationId)) || new Set();
    if (conversationId !== undefined) underWay.set(conversationId, this.others.add(this));
  }

  static async begin(agent: AgentClient, caller: Caller): Promise<Turn> {
    const turn = new Turn(agent, caller);
    await Turn.told([...turn.others]);
    return turn;
  }

  /** For a process that is about to exit. */
  static allTold(): Promise<void> {
    return Turn.told([...underWay.values()].flatMap((turns) => [...turns]));
  }

  private static async told(turns: Turn[]): Promise<void> {
    const tellings = turns.flatMap(({ telling }) => telling ?? []);
    if (tellings.length === 0) return;
    await Promise.race([Promise.all(tellings), sleep(PATIENCE_MS, undefined, { ref: false })]);
  }

  /** The result will hold these events. */
  include({ receipt = [], messages = [] }: Delivered<Partial<Pick<News, 'messages'>>>): void {
    this.receipt.push(...receipt);
    this.hasNewMessage ||= messages.some(({ repeat }) => !repeat);
  }

  /** The rest that is due, for the same result. That may hold a spent answer, so this never rejects. */
  async takeNews(
    roomBytes: number,
    signal?: AbortSignal,
  ): Promise<Delivered<News> & { warnings?: string[] }> {
    if (this.caller.conversationId === undefined) return NO_NEWS;
    const except = [...this.others].flatMap(({ receipt }) => receipt);
    const news = await this.agent
      .takeNews({ except }, { ...this.caller, roomBytes }, { signal })
      .catch((): Delivered<News> => NO_NEWS);
    this.include(news);
    return news;
  }

  /** `wasSent` resolves once the result is out, or lost. Events that are not told come again. */
  end(wasSent: Promise<boolean>, { mayBeDropped = false } = {}): void {
    const { agent, caller, sentMeanwhile } = this;
    const receipt = this.receipt.filter(
      ({ sessionId, seq }) =>
        !sentMeanwhile.some((one) => one.sessionId === sessionId && one.seq === seq),
    );
    const doubtful = mayBeDropped ? [...this.others].filter((turn) => turn !== this) : [];
    doubtful.forEach((turn) => turn.sentMeanwhile.push(...receipt));
    const wasBrief = performance.now() - this.startedAt < BRIEF_MS;
    this.telling = wasSent
      .then((isOut) =>
        isOut && receipt.length > 0
          ? agent.acknowledge({ receipt, mayBeDropped, wasBrief }, caller)
          : undefined,
      )
      .catch(() => undefined)
      .finally(() => {
        this.others.delete(this);
        if (this.hasNewMessage) doubtful.forEach((turn) => turn.releasing.abort());
        if (this.others.size === 0) underWay.delete(caller.conversationId ?? '');
      });
  }
}
