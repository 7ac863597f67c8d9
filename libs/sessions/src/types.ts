import type { Engine } from '@askfirst/engine';
import type { Projects } from '@askfirst/project';
import type { Answer, Asker, Generation, Session } from '@askfirst/protocol';
import type { Store } from '@askfirst/store';

/** Who makes a call on the agents' side. */
export interface Caller {
  /** A folder on this machine that the calling program runs in. Never from a remote request. */
  projectDir?: string;
  /** What to show as the project, in place of the folder's name. */
  projectLabel?: string;
  client?: string;
  keyName?: string;
  /** Absent for a caller with no connection, which therefore never joins or gets updates. */
  asker?: Asker;
  /** The bytes that one result has for answers. Those beyond it are left out, and stay undelivered. */
  roomBytes?: number;
}

export interface Notifier {
  /** Called once, by the process that put the questions to the person. Must not block or throw. */
  questionsWait(session: Session): void;
}

/** Whose key a request came with. */
export interface Actor {
  role: 'agent' | 'person';
  keyName?: string;
}

/** What was done to a session, for the audit trail. It holds no text. */
export interface Act {
  act: 'generate' | 'ask' | 'answer' | 'change' | 'decline' | 'withdraw' | 'delete';
  sessionId: string;
  questionIds?: string[];
  source?: Answer['source'];
}

/** How a server limits, counts and records what happens. */
export interface Oversight {
  /** Before a session is made, and so not for a join, a read or a follow-up. Rejects to refuse it. */
  admit(caller: Caller): Promise<void>;
  roundEnded(round: Generation): void;
  /** Once for each answer that a person gives, when it is stored. */
  personAnswered(session: Session, answer: Answer): void;
  acted(actor: Actor, act: Act): void;
}

export interface Retention {
  /** How long an untouched draft is kept. */
  idleMs: number;
}

export interface Dependencies {
  store: Store;
  engine: Pick<Engine, 'stream'>;
  projects: Projects;
  retention: Retention;
  notifier: Notifier;
  oversight?: Oversight;
  /** A sentence for the agent to pass on, such as the command that opens the inbox. */
  howToAnswer(): string;
}
