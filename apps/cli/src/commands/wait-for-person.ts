import type { Outcome, WaitOptions } from '@askfirst/protocol';
import { type Access, howToAnswer, type Settings } from '@askfirst/runtime';
import { visible } from '@askfirst/text';
import { EXIT } from '../exit';
import { tell } from '../output';
import { isPersonAtTerminal } from '../person';
import { openLocalInbox } from './inbox-page';

export function announce(sessionId: string, settings: Settings): void {
  tell(`Waiting on ${sessionId}. ${howToAnswer(settings)}`);
}

/** `say` writes to stderr without breaking a card that shows there. */
type Start = (options: WaitOptions, say: (text: string) => void) => Promise<Outcome>;

async function waitWithPopUp(access: Access, settings: Settings, start: Start): Promise<Outcome> {
  const inbox = await openLocalInbox(access, settings);
  const popsUp = settings.surface === 'auto' || settings.surface === 'popup';
  const onWaiting = (sessionId: string): void => {
    announce(sessionId, settings);
    if (popsUp) void inbox?.popUp();
  };
  return start({ onWaiting, isShown: popsUp && inbox?.canPopUp() }, tell).finally(inbox?.close);
}

/** Waits, and asks in the terminal or else in the pop-up. Undefined after Ctrl+C. */
export async function waitForPerson(
  access: Access,
  settings: Settings,
  start: Start,
): Promise<Outcome | undefined> {
  if (!isPersonAtTerminal() || !access.hasPerson) return waitWithPopUp(access, settings, start);

  const [{ Terminal }, { answerSession }] = await Promise.all([
    import('../terminal/terminal'),
    import('../terminal/answer-session'),
  ]);
  const terminal = new Terminal();
  let answering: Promise<unknown> | undefined;
  try {
    return await start(
      {
        signal: terminal.interrupted,
        isShown: true,
        onWaiting(sessionId) {
          const { person } = access;
          answering = person
            .read(sessionId)
            .then((session) => answerSession(terminal, person, session));
          answering.catch(() => terminal.close());
        },
      },
      (text) => terminal.print(visible(text)),
    );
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
