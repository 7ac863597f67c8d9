import type { AskedQuestion, Permission } from '@askfirst/protocol';

/** What a hook does to reply. With none of these, the client goes on as if there were no hook. */
export interface Reply {
  /** Printed as JSON. */
  output?: object;
  stderr?: string;
  exitCode?: number;
  /** A program to run, with its arguments. */
  run?: [string, ...string[]];
}

/** A change to a file. Without `before`, its whole content is replaced. */
export interface FileEdit {
  path: string;
  before?: string;
  after: string;
}

/**
 * What a permission is for. `shows` names the fields of its input that the rest stands for,
 * and `folder` is where it runs, if not in the chat's.
 */
export type Request = Permission & { shows?: string[]; folder?: string } & (
    | { command?: string; diff?: undefined; edit?: undefined }
    | { diff: string; command?: undefined; edit?: undefined }
    | { edit: FileEdit; command?: undefined; diff?: undefined }
  );

/** A question's answer, for a client's own form. */
export interface GivenAnswer {
  /** The chosen options, or the person's own words. */
  parts: string[];
  /** A note, comments, or what else the agent should know of it. */
  remarks?: string;
}

interface OpenDialog {
  /** The same in the event that says that the client has moved on. */
  key: string;
  /** The client shows no dialog of its own while the hook waits. */
  locksTerminal: boolean;
  /** Its agent works on through the chat's stops and prompts. */
  isOfSubagent?: boolean;
  /** Keeps the tool from running, and gives the model this text. */
  refuse(text: string): Reply;
}

/** A client's event, in askfirst's terms. */
export type Happening =
  /** A call of one of askfirst's own tools, which is to carry the chat's id. */
  | { kind: 'own-tool'; tagged: Reply }
  /** Without `answer`, the client takes the answers only as the text of a refusal. */
  | ({
      kind: 'question';
      questions: AskedQuestion[];
      answer?(given: GivenAnswer[]): Reply;
    } & OpenDialog)
  /** The client prints the questions and goes on. */
  | { kind: 'passing-question'; questions: AskedQuestion[] }
  | ({ kind: 'plan'; plan: string; allow: Reply } & OpenDialog)
  | ({ kind: 'permission'; request: Request; allow: Reply } & OpenDialog)
  /** With `addContext`, the model can be told something at this point. */
  | { kind: 'dialog-over'; key: string; addContext?(text: string): Reply }
  | { kind: 'prompt'; prompt: string; addContext(text: string): Reply }
  | { kind: 'stop'; waking?: Waking }
  | { kind: 'chat-over' };

export interface Waking {
  /** The turn would run with nobody at the terminal. */
  onlyIfAway?: boolean;
  /** Starts a turn with this text. */
  wake(text: string): Reply;
}

export type HookEvent = Happening & { conversationId: string; cwd: string };

/** A place in a client's hooks file. */
export interface HookEntry {
  event: string;
  matcher?: string;
  /** It may wait for a person, and so needs a long time limit. */
  waits?: boolean;
  /** Its exit code is its reply, so the command must not hide that. */
  repliesByExitCode?: boolean;
  /** Further fields, as the client names them. */
  fields?: object;
}

export interface ClientHooks {
  /** Throws an `UnknownShape`, or gives undefined, for an event that it does not know. */
  read(event: Record<string, unknown>): HookEvent | undefined;
  grantsPermissions: boolean;
}

/** A JSON file that lists commands, which the client gives to a shell. */
export interface HooksFile {
  file: string;
  /** The unit of an entry's `timeout`. */
  perSecond: number;
  entries(withPermissions: boolean): HookEntry[];
  /** Said after they are written. */
  caveat?: string;
  /** It runs them in Git Bash there. No command is written for another shell of Windows. */
  hasBashOnWindows?: boolean;
}

/** A module that the client loads. `launch` is the command line of the hook. */
interface Plugin {
  pluginFile: string;
  source(launch: string[], withPermissions: boolean): string;
  /** What `source` was given. Undefined for a module that is someone else's. */
  read(source: string): { launch: string[]; withPermissions: boolean } | undefined;
}

/** Where a client's hooks are set up. */
export type HooksSetup = (HooksFile | Plugin) & {
  /** An event that makes no card and waits for nothing, for `doctor`. */
  sample(chat: string, cwd: string): object;
};
