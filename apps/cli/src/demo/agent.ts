import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launcherPath } from '@askfirst/agents/setup';
import type { GenerateResult, Outcome } from '@askfirst/protocol';
import { ServerProcess } from '../server-process';
import type { Stage } from './stage';

/** The longest that a timer takes: the person sets the pace. */
const NO_LIMIT_MS = 2 ** 31 - 1;

export interface Asking {
  sessionId?: string;
  questions: { text: string; options: string[] }[];
}

/** A scripted agent in a project of its own, with a real stdio server and the real hook. */
export class Agent {
  private server?: ServerProcess;
  private readonly folder: string;

  constructor(
    readonly name: string,
    project: string,
    private readonly stage: Stage,
  ) {
    this.folder = join(stage.home, project);
    // As the top of a repository, it keeps a remembered answer out of any repository above it.
    mkdirSync(join(this.folder, '.git'), { recursive: true });
  }

  /** Starts a server, and resolves to its process id. */
  async start(): Promise<number | null> {
    const server = new ServerProcess(this.name, {
      command: process.execPath,
      args: [launcherPath(), 'mcp', '-t', '0', '--project', this.folder],
      env: this.stage.env,
    });
    this.server = this.stage.keep(server);
    await server.start();
    return server.pid;
  }

  clarify(taskDescription: string): Promise<GenerateResult> {
    return this.call('generate_questions', { taskDescription });
  }

  /** Rejects if the server dies. */
  ask(asking: Asking): Promise<Outcome> {
    return this.call('ask_questions', { ...asking });
  }

  /** Runs the hook as Claude Code does at a permission prompt. No decision leaves that prompt. */
  async askPermission(command: string): Promise<{ behavior: string } | undefined> {
    const event = {
      session_id: 'demo',
      cwd: this.folder,
      hook_event_name: 'PermissionRequest',
      tool_name: 'Bash',
      tool_input: { command },
    };
    const reply = await this.stage.run(['hook', 'claude-code'], JSON.stringify(event));
    return reply.trim() ? JSON.parse(reply).hookSpecificOutput.decision : undefined;
  }

  kill(): void {
    this.server?.kill();
  }

  private async call<Result>(tool: string, input: Record<string, unknown>): Promise<Result> {
    if (!this.server) throw new Error(`${this.name} has no server`);
    return JSON.parse(await this.server.call(tool, input, NO_LIMIT_MS));
  }
}
