import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launcherPath } from '@askfirst/agents/setup';
import type { Outcome } from '@askfirst/protocol';
import { ServerProcess } from '../server-process';

/** The longest that a timer takes: the person sets the pace. */
const NO_LIMIT_MS = 2 ** 31 - 1;

export interface Script {
  name: string;
  project: string;
  question: string;
  options: string[];
}

/** A scripted agent in a project of its own, with a real stdio server. */
export class Agent {
  private server?: ServerProcess;
  private readonly project: string;

  constructor(
    readonly script: Script,
    private readonly home: string,
  ) {
    this.project = join(home, script.project);
    // As the top of a repository, it keeps a remembered answer out of any repository above it.
    mkdirSync(join(this.project, '.git'), { recursive: true });
  }

  /** Starts a server, and resolves to its process id. */
  async start(): Promise<number | null> {
    this.server = new ServerProcess(this.script.name, {
      command: process.execPath,
      args: [launcherPath(), 'mcp', '-t', '0', '--surface', 'inbox', '--project', this.project],
      env: { ASKFIRST_HOME: this.home },
    });
    await this.server.start();
    return this.server.pid;
  }

  /** Always the same call. It rejects if the server dies. */
  async ask(): Promise<Outcome> {
    if (!this.server) throw new Error(`${this.script.name} has no server`);
    const { question, options } = this.script;
    const questions = [{ text: question, options: options.map((label) => ({ label })) }];
    return JSON.parse(await this.server.call('ask_questions', { questions }, NO_LIMIT_MS));
  }

  kill(): void {
    this.server?.kill();
  }
}
