/** What a line of a client's output tells. */
export interface News {
  /** The reply so far, in place of any earlier one. */
  reply?: string;
  /** A tool that the model called, and with what. */
  activity?: { tool: string; input: unknown };
  error?: string;
}

/** How to start a client so that it can read one project and change nothing. */
export interface Launch {
  args: string[];
  env?: Record<string, string>;
  /** Written to the folder that it runs in. */
  files?: Record<string, string>;
}

interface LaunchContext {
  /** The project's absolute path. */
  directory: string | undefined;
  /** Runs the client's program with other arguments, and picks from the JSON that it prints. */
  readJson<Picked>(launch: Launch, pick: (output: never) => Picked): Promise<Picked>;
}

/** How to use a client as the model that writes the questions. `Event` is a line of its output, parsed. */
export interface ModelUse<Event = never> {
  command: string;
  /** What the user runs to sign in. */
  signIn: string;
  launch(context: LaunchContext): Launch | Promise<Launch>;
  /** For a client that acts on marks in a prompt. */
  escape?(prompt: string): string;
  read(event: Event, replySoFar: string): News | undefined;
}
