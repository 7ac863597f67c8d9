import type { InboxSession, Outcome } from '@askfirst/protocol';
import { HOW_TO_ANSWER_LOCALLY, type Runtime } from '@askfirst/runtime';
import type { WaitOptions } from '@askfirst/sessions';
import { hasTerminal } from '../environment';
import { EXIT } from '../exit';
import { tell } from '../output';

export function announce({ sessionId }: InboxSession): void {
  tell(`Waiting on ${sessionId}. ${HOW_TO_ANSWER_LOCALLY}`);
}

/** Waits, and in a terminal also asks right there. Undefined after Ctrl+C. */
export async function waitForPerson(
  { sessions }: Runtime,
  start: (options: WaitOptions) => Promise<Outcome>,
): Promise<Outcome | undefined> {
  if (!hasTerminal()) return start({ onWaiting: announce });

  const [{ Terminal }, { answerSession }] = await Promise.all([
    import('../terminal/terminal'),
    import('../terminal/answer-session'),
  ]);
  const terminal = new Terminal();
  let answering: Promise<unknown> | undefined;
  try {
    return await start({
      signal: terminal.interrupted,
      onWaiting(session) {
        answering = answerSession(terminal, sessions, session, { mayPostpone: false });
        answering.catch(() => terminal.close());
      },
    });
  } catch (error) {
    if (!terminal.interrupted.aborted) throw error;
    tell('The question stays open in `askfirst inbox`.');
    process.exitCode = EXIT.interrupted;
    return undefined;
  } finally {
    terminal.close();
    await answering;
  }
}
