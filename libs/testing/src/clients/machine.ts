import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { AgentName } from '@askfirst/protocol';
import {
  type Environment,
  LAUNCHER,
  runAskfirst,
  type Running,
  type Sandbox,
  startProgram,
} from '../sandbox';
import { scratchFolder } from '../scratch';
import { openProgramInTerminal, type TerminalSession } from '../tmux';
import { until } from '../until';
import { clientFolder, NODE_FOLDER } from './installed';
import { openNetwork } from './network';
import { KEY, PROFILES } from './profiles';
import { type ScriptedModel, startScriptedModel } from './scripted-model';

const BETWEEN_ENTERS_MS = 1000;

export interface MachineOptions {
  /** The project's files. */
  files?: Record<string, string>;
  /** By default the client has a made-up key. */
  isSignedIn?: boolean;
}

interface ClientTerminal extends TerminalSession {
  /** Types a prompt of one line, and resolves once it has started a turn of the model. */
  submit(prompt: string): Promise<void>;
}

/** A sandbox with one real client, a git repository, and a network that holds only the model. */
export interface ClientMachine extends Sandbox {
  /** The user's home, where the client keeps its configuration. */
  userHome: string;
  model: ScriptedModel;
  /** `askfirst setup --allow`. The settings go into the home's `.env`, which the server reads. */
  addAskfirst(settings?: Environment): Promise<void>;
  /** Runs the client on one prompt, with no terminal. */
  startHeadless(prompt: string, ...flags: string[]): Running;
  /** The client in tmux, once it takes a prompt. */
  openTerminal(...flags: string[]): Promise<ClientTerminal>;
  /** The command line of everything that runs on the machine. */
  processes(): string[];
}

/** The client, its Node and `askfirst`, ahead of the system's tools. */
function makePath(name: AgentName): string {
  const { command, program } = PROFILES[name];
  const bin = scratchFolder();
  symlinkSync(join(clientFolder(name), 'node_modules', program), join(bin, command));
  symlinkSync(join(NODE_FOLDER, 'bin/node'), join(bin, 'node'));
  const askfirst = `#!/bin/sh\nexec '${process.execPath}' '${LAUNCHER}' "$@"\n`;
  writeFileSync(join(bin, 'askfirst'), askfirst, { mode: 0o755 });
  return [bin, '/usr/bin', '/bin'].join(delimiter);
}

export async function startClientMachine(
  name: AgentName,
  { files, isSignedIn = true }: MachineOptions = {},
): Promise<ClientMachine> {
  const profile = PROFILES[name];
  const cwd = scratchFolder(files);
  const userHome = scratchFolder(profile.files(cwd));
  const home = join(userHome, 'askfirst');
  const temporary = scratchFolder();
  const env = {
    PATH: makePath(name),
    HOME: userHome,
    ASKFIRST_HOME: home,
    TMPDIR: temporary,
    CLAUDE_CODE_TMPDIR: temporary,
    LANG: 'C.UTF-8',
    SHELL: '/bin/bash',
    ...profile.env,
    ...(isSignedIn && { [profile.keyName]: KEY }),
  };
  execFileSync('git', ['init', '--quiet'], { cwd, env });

  const socket = join(scratchFolder(), 'model');
  const model = await startScriptedModel(socket);
  const { enter, processes } = await openNetwork(socket);
  const sandbox: Sandbox = { home, cwd, env, enter };

  return {
    ...sandbox,
    userHome,
    model,
    processes,
    async addAskfirst(settings = {}) {
      const lines = Object.entries(settings).map(([key, value]) => `${key}=${value}\n`);
      mkdirSync(home, { recursive: true });
      writeFileSync(join(home, '.env'), lines.join(''));
      const { code, stderr } = await runAskfirst(sandbox, 'setup', name, '--allow');
      if (code !== 0) throw new Error(`askfirst setup failed: ${stderr}`);
      profile.afterSetUp?.(userHome);
    },
    startHeadless(prompt, ...flags) {
      const running = startProgram(sandbox, profile.command, [
        ...profile.headless,
        prompt,
        ...flags,
      ]);
      running.child.stdin.end();
      return running;
    },
    async openTerminal(...flags) {
      const terminal = openProgramInTerminal(sandbox, profile.command, flags);
      await terminal.untilShown(profile.readyText);
      return {
        ...terminal,
        async submit(prompt) {
          terminal.type(prompt);
          await terminal.untilShown(prompt);
          const earlierTurns = model.turns.length;
          let pressedAt = 0;
          // Codex drops an Enter while it starts, or takes it for part of a paste. No Enter can
          // reach a form: the model runs in this process, and has not replied while this waits.
          await until(() => {
            if (model.turns.length > earlierTurns) return true;
            if (Date.now() - pressedAt < BETWEEN_ENTERS_MS) return false;
            pressedAt = Date.now();
            terminal.press('Enter');
            return false;
          }).catch(() => {
            throw new Error(`The prompt never reached the model:\n${terminal.screen()}`);
          });
        },
      };
    },
  };
}
