import type { Engine } from '@askfirst/engine';
import type { Projects } from '@askfirst/project';
import type { Answer, Generation, Session } from '@askfirst/protocol';
import type { Store } from '@askfirst/store';

/** Whose key a request came with. */
export interface Actor {
  role: 'agent' | 'person';
  keyName?: string;
}

/** What was done to a session, for the audit trail. It holds no text. */
export interface Act {
  act:
    'generate' | 'ask' | 'answer' | 'change' | 'decline' | 'tell' | 'reply' | 'withdraw' | 'delete';
  sessionId: string;
  questionIds?: string[];
  source?: Answer['source'];
}

/** How a server limits, counts and records what happens. */
export interface ServerHooks {
  /** Of the people's keys, with "" for one that has none. */
  peopleNames: string[];
  /** Before a session is made, and so not for a join, a read or a follow-up. Rejects to refuse it. */
  admit(keyName: string | undefined): Promise<void>;
  roundEnded(round: Generation): void;
  /** Once for each answer that a person gives, when it is stored. */
  personAnswered(session: Session, answer: Answer): void;
  acted(actor: Actor, act: Act): void;
}

export interface Retention {
  /** How long an untouched draft is kept. */
  idleMs: number;
}

/** What a program has of the machine that it runs on. */
export interface Machine {
  /** Without it, no repository is read or written. */
  projects?: Projects;
  /** Stays the same when the machine's host name changes. */
  machineId?: string;
}

export interface Dependencies extends Machine {
  store: Store;
  engine: Pick<Engine, 'stream'>;
  retention: Retention;
  /** Called once, in the process that put questions to the person. Must not block or throw. */
  onQuestionsWait?(): void;
  server?: ServerHooks;
  /** The name of the key that the calls come with. */
  keyName?: string;
  /** A sentence for the agent to pass on, such as the command that opens the inbox. */
  howToAnswer(): string;
}
