import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { LAUNCHER, onCleanUp, type Sandbox } from './sandbox';
import { scratchFolder } from './scratch';
import { until } from './until';

/** A real terminal, with a program in it. When that ends, the screen shows "exit CODE". */
export interface TerminalSession {
  screen(): string;
  /** The screen and what has scrolled off it, once it shows this. */
  untilShown(text: string): Promise<string>;
  /** By tmux's names, such as Enter, Down and C-c. */
  press(...keys: string[]): void;
  type(text: string): void;
  /** `isMarked`: as a terminal with bracketed paste does it. */
  paste(text: string, isMarked?: boolean): void;
  /** One of tmux's format variables, such as window_bell_flag. */
  read(variable: string): string;
}

/** The built `askfirst` command. */
export function openTerminal(sandbox: Sandbox, ...args: string[]): TerminalSession {
  return openProgramInTerminal(sandbox, process.execPath, [LAUNCHER, ...args]);
}

export function openProgramInTerminal(
  { cwd, env, enter = [] }: Sandbox,
  program: string,
  args: string[],
): TerminalSession {
  const socket = join(scratchFolder(), 'tmux');
  const tmux = (command: string[], input?: string): string =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...command], {
      cwd,
      env: { ...env, LANG: 'C.UTF-8' },
      encoding: 'utf8',
      input,
    });
  const script = '"$@"; echo "exit $?"; sleep 600';
  const command = ['sh', '-c', script, 'sh', ...enter, program, ...args];
  tmux(['new-session', '-d', '-x', '100', '-y', '40', ...command]);
  onCleanUp(() => tmux(['kill-server']));

  const screen = (): string => tmux(['capture-pane', '-p', '-J', '-S', '-']);
  return {
    screen,
    untilShown: (text) =>
      until(() => (screen().includes(text) ? screen() : undefined)).catch(() => {
        throw new Error(`The terminal never showed "${text}":\n${screen()}`);
      }),
    press: (...keys) => void tmux(['send-keys', ...keys]),
    type: (text) => void tmux(['send-keys', '-l', '--', text]),
    paste(text, isMarked = true) {
      tmux(['load-buffer', '-'], text);
      tmux(['paste-buffer', ...(isMarked ? ['-p'] : [])]);
    },
    read: (variable) => tmux(['display-message', '-p', `#{${variable}}`]).trim(),
  };
}
