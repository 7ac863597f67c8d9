import type {
  ConversationRef,
  Decision,
  NamedProject,
  Session,
  StoredDecisions,
  StoredImage,
} from '@askfirst/protocol';

export interface PageQuery {
  limit: number;
  /** The previous page's `nextCursor`. */
  cursor?: string;
}

/** It may hold fewer than the limit, if they are large. Only `nextCursor` says that more follow. */
export interface Page {
  sessions: Session[];
  nextCursor?: string;
}

/** Each field narrows the sessions. "" selects those that have no project, or no key's name. */
export interface SessionFilter {
  /** Or the `projectId` of a project on another machine. */
  projectDir?: string;
  askedBy?: string;
}

export interface SearchQuery extends SessionFilter {
  /** From `searchWords`. With none, `project` is needed. */
  words: string[];
  /** A project's name. */
  project?: string;
  /** Those that wait come in the order in which they were stored, and the others in reverse. */
  among: 'all' | 'waiting' | 'history';
  /** That of the candidate to go on after. */
  cursor?: string;
}

export interface Candidate {
  session: Session;
  /** Of its JSON, in characters. */
  size: number;
  cursor: string;
}

/** How long sessions without an `expiresAt` stay. */
export interface Retention {
  /** Days from a session's last write. Without it, this process removes none of them. */
  keepDays?: number;
  /**
   * Records `keepDays`, or its absence, in the store. No other process then keeps less. On SQLite a
   * server also holds recent sessions in memory, so `get` and `update` may give frozen ones.
   */
  isServer?: boolean;
}

export type SaveDecisions = (stored: StoredDecisions) => void;

export type SaveSession = (session: Session, images: StoredImage[]) => Promise<void> | void;

/** A change of a project's decisions that follows from a session as it is being written. */
export interface DecisionsEdit {
  named: NamedProject;
  change(held: Decision[], session: Session): Decision[];
}

export interface Losses {
  lostSessions: number;
  /** Of the sessions that were saved. */
  lostImages: number;
}

export type SessionState = Omit<Session, 'title' | 'questions' | 'generation'>;

export interface OutlinePage {
  sessions: (SessionState & { openCount: number })[];
  nextCursor?: string;
}

export interface LogSlice {
  /** They hold every event that is still there, from after the given number up to `upTo`. */
  sessions: Session[];
  upTo: number;
}

/** What a channel keeps about a session, such as the message that shows it. */
export interface ChannelRecord {
  key: string;
  sessionId: string;
  /**
   * An `aside` goes with its session. The others stand for messages, and outlast it as `open`, so
   * that the channel can say that it was deleted. So they must hold none of its text.
   */
  kind: 'open' | 'closed' | 'aside';
  value: unknown;
}

export interface ChannelRecords {
  get(key: string): Promise<ChannelRecord | undefined>;
  ofSession(sessionId: string): Promise<ChannelRecord[]>;
  openSessionIds(): Promise<string[]>;
  /** A change to undefined removes the record. */
  update(
    key: string,
    change: (record: ChannelRecord | undefined) => Omit<ChannelRecord, 'key'> | undefined,
  ): Promise<void>;
}

/** Without an id, changes may have been missed: read again whatever you show. */
export type ChangeListener = (sessionId: string | undefined) => void;

/**
 * Durable sessions. A write resolves only once it is on disk, and an expired session is never
 * returned. A failure of the database rejects with an AskfirstError, code `store_unavailable`.
 */
export interface Store {
  /** Resolves to false, and changes nothing, if the id is taken. */
  insert(session: Session, images?: StoredImage[]): Promise<boolean>;
  get(sessionId: string): Promise<Session | undefined>;
  /**
   * Replaces a session by what `change` makes of it, with no other write in between. If `change`
   * throws, or returns its argument, nothing is written. Undefined if there is no such session.
   * The same transaction gives new events their numbers in the conversation's log, and makes `edit`.
   */
  update(
    sessionId: string,
    change: (session: Session) => Session,
    images?: StoredImage[],
    edit?: DecisionsEdit,
  ): Promise<Session | undefined>;
  /** Removes a session and its images for good. Resolves to false if there is no such session. */
  delete(sessionId: string): Promise<boolean>;
  readImages(sessionId: string): Promise<StoredImage[]>;
  readImage(sessionId: string, imageId: string): Promise<StoredImage | undefined>;

  /** Newest first. */
  list(query: PageQuery & SessionFilter): Promise<Page>;
  /** Of the sessions that `list` gives for the same filter. */
  count(projectDir?: string, askedBy?: string): Promise<number>;
  /** Sessions whose open questions wait for a person, oldest first. */
  listWaitingPage(query: PageQuery): Promise<Page>;
  /** The same sessions without their titles and questions, which it doesn't read. */
  outlineWaiting(query: PageQuery): Promise<OutlinePage>;
  /** The number of all such questions. */
  countWaitingQuestions(): Promise<number>;
  /** Sessions that were put to a person and wait no longer, the last updated first. */
  listHistory(query: PageQuery): Promise<Page>;
  /** Every session that has the words and the project, and a few that don't. */
  search(query: SearchQuery): AsyncGenerator<Candidate, void>;
  /** At most three of the ids that start so. */
  findIds(start: string, filter?: Pick<SessionFilter, 'askedBy'>): Promise<string[]>;
  /** The conversation's own sessions with this key and the newest 50 of anyone's, oldest first. */
  findByRepeatKey(repeatKey: string, conversation: ConversationRef): Promise<Session[]>;
  /** A conversation's sessions that wait for a person or hold an untold event, oldest first. */
  findActive(conversation: ConversationRef): Promise<Session[]>;
  /**
   * Those with an untold event. With `orCorrectedIn`, a project as `list` takes it, also the newest
   * there with a correction that has not reached its process or connection.
   */
  findUntold(conversation: ConversationRef, orCorrectedIn?: string): Promise<Session[]>;
  /** The next part of a conversation's log. With none, `upTo` is its last number, or 0. */
  readLog(conversation: ConversationRef, after: number): Promise<LogSlice>;
  /** Tells when a conversation's log may have grown. Returns how to stop. */
  watchLog(listener: () => void, conversation: ConversationRef): () => void;

  /** The latest last. They outlast their sessions. */
  readDecisions(named: NamedProject): Promise<Decision[]>;
  /** Of every project that has any. */
  listDecisions(): Promise<StoredDecisions[]>;
  /** Replaces them by what `change` makes of them, with no other write in between. */
  updateDecisions(named: NamedProject, change: (held: Decision[]) => Decision[]): Promise<void>;

  renewLease(holder: string, expiresAt: number): Promise<void>;
  /** The holders whose leases have not expired. */
  readLeases(): Promise<string[]>;

  recordsOf(channel: string): ChannelRecords;

  /** Small JSON values that processes share, such as where the inbox page is served. A change of `away` is told to all watchers. */
  readValue(key: string): Promise<unknown>;
  updateValue<Value>(key: string, change: (value: unknown) => Value): Promise<Value>;

  /** What the server that started last was told to keep. Undefined if none has used this store. */
  readServerRetention(): Promise<Retention | undefined>;

  /** Tells of changes made by any process, to one session or to all. Returns how to stop. */
  watch(listener: ChangeListener, sessionId?: string): () => void;
  /** Rejects if the database cannot be read or written. It tries a write at first, and after one has failed. */
  check(): Promise<void>;
  /** Finishes the writes under way. */
  close(): Promise<void>;
}
