import { setTimeout as sleep } from 'node:timers/promises';
import type { InboxSession, PersonClient } from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import { tell } from '../output';
import { answerSession } from '../terminal/answer-session';
import { paint } from '../terminal/style';
import { Terminal } from '../terminal/terminal';

const READING_MS = 1200;

/** Who watches the demo, and answers in it. */
export interface Audience {
  isScripted: boolean;
  /** A new step of the story. */
  announce(step: string): Promise<void>;
  say(line: string): void;
  answer(person: PersonClient, session: InboxSession): Promise<void>;
  leave(): void;
}

export function personAtTerminal(onInterrupt: () => void): Audience {
  const terminal = new Terminal();
  terminal.interrupted.addEventListener('abort', onInterrupt);
  return {
    isScripted: false,
    async announce(step) {
      await sleep(READING_MS);
      terminal.print(`\n${paint('bold', step)}`);
    },
    say: (line) => terminal.print(visible(line)),
    async answer(person, session) {
      await answerSession(terminal, person, session);
      terminal.print('');
    },
    leave: terminal.close,
  };
}

/** Takes the last option, which no default would, and approves nothing. */
export const scriptedPerson: Audience = {
  isScripted: true,
  announce: async (step) => tell(`\n${step}`),
  say: tell,
  async answer(person, { sessionId, questions }) {
    const answers = questions.map(({ id, kind, options }) => ({
      questionId: id,
      answer: kind === 'confirm' ? 'no' : (options.at(-1) ?? null),
    }));
    await person.answer({ sessionId, answers });
    tell(`   Scripted answer: ${answers.map(({ answer }) => answer).join(', ')}`);
  },
  leave: () => undefined,
};
