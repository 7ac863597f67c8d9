import type { PersonClient, Session } from '@askfirst/protocol';
import type { Store } from '@askfirst/store';

/** What the program that runs the channels gives them. */
export interface Host {
  store: Store;
  machineId?: string;
  /** With a name, what it records is signed with that name. */
  personNamed(name?: string): PersonClient;
  /** The text holds no token. */
  onFault(text: string): void;
}

/** Requests that share a rate limit. */
export interface Lane {
  name: string;
  /** From the end of one request to the start of the next. */
  gapMs: number;
  atOnce: number;
}

/** Which step goes first where a rate limit makes them wait. */
export const RANK = { response: 0, question: 1, tidying: 2 } as const;

/** One request to the service. */
export interface Step {
  key: string;
  /** A failure holds up the first. */
  lanes: [Lane, ...Lane[]];
  rank: (typeof RANK)[keyof typeof RANK];
  /** It never runs earlier. Within a rank, the earliest goes first. */
  dueAt: number;
  /** It also records what it has done, so that the next plan lacks it. */
  run(): Promise<void>;
}

/** What a channel that listens can ask of the process that holds it. */
export interface Holder {
  /** Aborts when this process must let go. */
  signal: AbortSignal;
  /** For a remark, which is not worth keeping through a crash. */
  enqueue(step: Step): void;
  /** For a change that the store does not announce. */
  replan(sessionId: string): void;
  /** Resolves once the steps under way have ended. */
  settled(): Promise<unknown>;
  /** The service has answered, so an earlier fault is over. */
  onConnected(): void;
}

/** Shows sessions somewhere else. It keeps no queue: what is to do follows from the store. */
export interface Channel {
  /** Names its lease and its records. Processes with the same id serve the same bot or URL. */
  id: string;
  title: string;
  /** The requests that would bring the channel up to date with a session, which may be gone. */
  plan(sessionId: string, session: Session | undefined): Promise<Step[]>;
  /** Passes replies on until the holder's signal aborts. If it rejects, it is started again. */
  listen?(holder: Holder): Promise<void>;
  /** Tries its settings without sending anything. Resolves to the name of its bot. */
  check?(): Promise<string>;
}
