// Every surface is written against one of these two. Each exists over a store and over HTTP.
import type { StoredImage } from './answer';
import type { Ask, Outcome, WaitRequest, WithdrawRequest } from './asking';
import type { Acknowledgement, Caller, Delivered, News, NewsRequest } from './caller';
import type {
  AnswerRequest,
  AnswerResult,
  Context,
  ListRequest,
  PageRequest,
  PartRequest,
  Piece,
  SessionList,
} from './context';
import type { LogPage, LogRequest } from './conversation';
import type { DecisionList, ForgetRequest } from './decision';
import type { Away, LookRequest, Overview } from './dialog';
import type { GenerateResult, RoundOrder } from './generation';
import type {
  DeclineRequest,
  InboxList,
  InboxOutline,
  InboxSession,
  MessageRequest,
  PauseRequest,
  PersonAnswersRequest,
  PersonAnswersResult,
} from './inbox';
import type { Question } from './question';

export interface CallOptions {
  /** The caller has left: the call rejects, and what it had for the caller comes again. */
  signal?: AbortSignal;
}

export interface WaitOptions extends CallOptions {
  /** When to return "pending", in milliseconds since 1970. Without it never; with 0 at once. */
  until?: number;
  /** The call should return now, as at its limit. */
  release?: AbortSignal;
  /** The caller will show the questions itself, in a form, a pop-up or a terminal. */
  isShown?: boolean;
  /** Called once if there are open questions to wait for. */
  onWaiting?(sessionId: string, open: string[]): void;
}

export interface GenerateOptions extends CallOptions {
  /** Called when a round is admitted, before the engine is asked. */
  onStart?(): void;
}

export type GenerateEvent =
  /** `sessionId` is there once the session is stored. */
  | { type: 'question'; question: Question; sessionId?: string }
  | { type: 'complete'; result: GenerateResult };

/** What agents and people can both read. An agent's key sees only the sessions of its name. */
export interface SessionReader {
  /** An agent's read spends the answers, and a person's does not. */
  readContext(sessionId: string, caller?: Caller): Promise<Delivered<Context>>;
  readImage(sessionId: string, imageId: string): Promise<StoredImage>;
  /** Newest first. A caller that runs in a folder sees only that project's. */
  listSessions(page?: ListRequest, caller?: Caller): Promise<SessionList>;
  /** The one session whose id starts so, with or without `session_`. */
  findSessionId(start: string): Promise<string>;
}

export interface AgentClient extends SessionReader {
  generate(order: RoundOrder, caller?: Caller, options?: GenerateOptions): Promise<GenerateResult>;
  /** Yields a round's questions as they come, then the whole session. */
  streamQuestions(
    order: RoundOrder,
    caller?: Caller,
    options?: GenerateOptions,
  ): AsyncGenerator<GenerateEvent, void>;
  /** Answers a generated question that was not put to a person. */
  answer(request: AnswerRequest): Promise<AnswerResult>;
  /** Goes on with a session's recommendations. Their questions stay open. */
  assume(sessionId: string): Promise<void>;

  /** Puts questions to the person. In the mode `wait`, the default, it then waits as `wait` does. */
  ask(request: Ask, caller?: Caller, options?: WaitOptions): Promise<Delivered<Outcome>>;
  /** Returns when the person is done or sends a message, or at the limit. It puts a draft to them. */
  wait(request: WaitRequest, caller?: Caller, options?: WaitOptions): Promise<Delivered<Outcome>>;
  /** Takes back open questions, by default all, and keeps the answers already given. */
  withdraw(request: WithdrawRequest, caller?: Caller): Promise<Delivered<Outcome>>;
  /** What a result had no room for, a piece at a time. */
  readPart(request: PartRequest, caller?: Caller): Promise<Delivered<Piece>>;

  /** What the caller's conversation has not been told, and no call waits for. */
  takeNews(request: NewsRequest, caller: Caller, options?: CallOptions): Promise<Delivered<News>>;
  /** Until this is called with a result's `receipt`, its events come again. */
  acknowledge(acknowledgement: Acknowledgement, caller: Caller): Promise<void>;
  /** The conversation's log, for a caller that keeps the cursor itself. */
  readEvents(
    request: LogRequest,
    caller: Caller,
    options?: Pick<WaitOptions, 'signal' | 'release'>,
  ): Promise<Delivered<LogPage>>;
  /** How the caller's conversation stands. With `seconds`, it waits for a reason to wake the agent. */
  look(
    request: LookRequest,
    caller: Caller,
    options?: Pick<WaitOptions, 'signal' | 'release'>,
  ): Promise<Overview>;
  /** Says that the caller's process or connection has closed, so that a repeat may join, or is back. */
  setConnected(isConnected: boolean, caller: Caller): Promise<void>;
}

export interface PersonClient extends SessionReader {
  /** A page of the sessions that wait for a person, oldest first. */
  listInbox(page?: ListRequest): Promise<InboxList>;
  /** The same list in brief, so that following a large inbox doesn't mean reading all of it again. */
  outlineInbox(page?: PageRequest): Promise<InboxOutline>;
  /** Those that wait no longer, the latest first. */
  listHistory(page?: ListRequest): Promise<InboxList>;
  read(sessionId: string): Promise<InboxSession>;
  /**
   * Tells of changes to one session or to all. A call without an id means that some may have been
   * missed. Returns how to stop.
   */
  watch(listener: (sessionId: string | undefined) => void, sessionId?: string): () => void;

  /** All or nothing. The first person's answer wins, unless a later one has `replace`. */
  answer(request: PersonAnswersRequest): Promise<PersonAnswersResult>;
  decline(request: DeclineRequest): Promise<InboxSession>;
  /** Sends the session's agent a message. It ends a waiting call, and leaves the questions open. */
  tell(request: MessageRequest): Promise<InboxSession>;
  /** Holds the countdown of the calls that wait on a session, or lets it run on. */
  pause(request: PauseRequest): Promise<InboxSession>;
  /** Removes a session for good. What was remembered from it stays in its project's decisions. */
  delete(sessionId: string): Promise<void>;

  readAway(): Promise<Away>;
  /** Watchers are told, with no id. */
  setAway(away: Away): Promise<Away>;

  /**
   * The decisions of a session's project, the latest first; none if its folder is on another
   * machine. Without a session, all that are in the store.
   */
  listDecisions(sessionId?: string): Promise<DecisionList>;
  /** Resolves to the decisions that are left. Answers already given stay as they are. */
  forget(request: ForgetRequest): Promise<DecisionList>;
}
