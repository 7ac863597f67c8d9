import type { PersonClient, Surface } from '@askfirst/protocol';
import type { AgentInProject } from '@askfirst/sessions';

export const DEFAULT_TIMEOUT_SECONDS = 60;

export interface ToolClients {
  agent: AgentInProject;
  /** Records what is given in a form. Without it, no form is shown. */
  person?: PersonClient;
}

/** What the program that serves the tools gives them, for one connection. */
export interface ToolHost {
  /** Called on first use, so that listing the tools opens nothing. */
  clients(): Promise<ToolClients>;
  /** Bounds a whole waiting call; 0 waits for as long as the client does. */
  timeoutSeconds: number;
  surface: Surface;
  /** The tools to offer. By default, all. */
  toolNames?: string[];
  /** The conversation of the calls that name none. */
  connectionId?: string;
  /** `askfirst wait`, where the agent's shell can reach this inbox with it. */
  waitCommand?: string;
  /** Only for a server on the agent's own machine. The client's first root comes between the two. */
  folders?: { chosen?: string; working: string };
  /** For a server that is far from the agent's folder. */
  namesProjects?: boolean;
  /** Runs a call, or refuses it if the open ones already hold too much. */
  admit?<Result>(toolArguments: unknown, run: () => Promise<Result>): Promise<Result>;
  /** Whether there is a browser to open the pop-up in. */
  canPopUp?(): Promise<boolean>;
  /** Opens or reuses the pop-up. Resolves to false where none can be shown. */
  popUp?(): Promise<boolean>;
  /** A question waits, and neither a form nor the pop-up shows it. */
  onUnshown?(): void;
  /** Waiting calls should return "pending" now. */
  release?: AbortSignal;
  /** The client has gone: waiting calls end, and deliver nothing. */
  gone?: AbortSignal;
  /** A failure that the operator, not the agent, can mend. */
  onError(error: unknown): void;
}
