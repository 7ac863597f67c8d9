import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { launcherPath } from '@askfirst/agents/setup';

interface Killable {
  kill(signal: 'SIGKILL'): unknown;
}

/** A temporary home and the processes in it. However the demo ends, they go with it. */
export class Stage {
  readonly home = mkdtempSync(join(tmpdir(), 'askfirst-demo-'));
  /** All the settings there are, so that none of the user's count. */
  readonly env = { ASKFIRST_HOME: this.home, ASKFIRST_SURFACE: 'inbox' };
  private readonly processes: Killable[] = [];

  constructor() {
    process.once('exit', () => {
      this.killAll();
      rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }

  keep<Started extends Killable>(started: Started): Started {
    this.processes.push(started);
    return started;
  }

  /** Runs an askfirst command, and resolves to what it printed. */
  async run(args: string[], input = ''): Promise<string> {
    const running = promisify(execFile)(process.execPath, [launcherPath(), ...args], {
      env: this.env,
    });
    this.keep(running.child).stdin?.end(input);
    return (await running).stdout;
  }

  killAll(): void {
    for (const started of this.processes.splice(0)) started.kill('SIGKILL');
  }
}
