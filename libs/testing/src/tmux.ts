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
  /** The same, once askfirst shows this question and takes keys for it. */
  untilAsking(text: string): Promise<string>;
  /** By tmux's names, such as Enter, Down and C-c. */
  press(...keys: string[]): void;
  type(text: string): void;
  /** Presses Tab until askfirst's pointer is just before this text. */
  moveTo(text: string): Promise<void>;
  /** `isMarked`: as a terminal with bracketed paste does it. */
  paste(text: string, isMarked?: boolean): void;
  resize(columns: number, rows: number): void;
  /** One of tmux's format variables, such as window_bell_flag. */
  read(variable: string): string;
  /** The screen, with the escape sequences that colour it. */
  colouredScreen(): string;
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
  const untilFollowed = (text: string, follower: string): Promise<string> =>
    until(() => {
      const shown = screen();
      const start = shown.lastIndexOf(text);
      return start >= 0 && shown.includes(follower, start) ? shown : undefined;
    }).catch(() => {
      throw new Error(`The terminal never showed "${text}":\n${screen()}`);
    });
  return {
    screen,
    untilShown: (text) => untilFollowed(text, ''),
    untilAsking: (text) => untilFollowed(text, 'Enter sends'),
    press: (...keys) => void tmux(['send-keys', ...keys]),
    type: (text) => void tmux(['send-keys', '-l', '--', text]),
    async moveTo(text) {
      const pointed = (): string => /.*❯ .*/.exec(screen())?.[0] ?? '';
      for (let line = await until(pointed); !line.includes(`❯ ${text}`);) {
        const before = line;
        tmux(['send-keys', 'Tab']);
        line = await until(() => (pointed() === before ? '' : pointed()), 'the pointer to move');
      }
    },
    paste(text, isMarked = true) {
      tmux(['load-buffer', '-'], text);
      tmux(['paste-buffer', ...(isMarked ? ['-p'] : [])]);
    },
    resize: (columns, rows) => void tmux(['resize-window', '-x', `${columns}`, '-y', `${rows}`]),
    read: (variable) => tmux(['display-message', '-p', `#{${variable}}`]).trim(),
    colouredScreen: () => tmux(['capture-pane', '-p', '-e']),
  };
}

/** Says yes as a person does: `askfirst answer`, and once more on the card that it shows. */
export async function approveInTerminal(
  sandbox: Sandbox,
  sessionId: string,
  questionId: string,
): Promise<void> {
  const terminal = openTerminal(sandbox, 'answer', sessionId, questionId, 'yes');
  await terminal.untilAsking('This is an approval');
  terminal.type('yes');
  await terminal.untilShown('› yes');
  terminal.press('Enter');
  await terminal.untilShown('exit 0');
}
