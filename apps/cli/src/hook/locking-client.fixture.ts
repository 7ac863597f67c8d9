// For the real clients whose terminal is locked while a hook waits: Codex and Gemini CLI.
import type { InboxSession, PersonAnswer } from '@askfirst/protocol';
import { loadSettings, openRuntime } from '@askfirst/runtime';
import {
  type ClientMachine,
  onCleanUp,
  runAskfirst,
  startClientMachine,
  type Step,
  until,
} from '@askfirst/testing';
import { expect } from '@jest/globals';

export const WORDS = 'Not "eu": <b>süd</b> &lt; C:\\new\n\t$HOME 🙂';
const NEWS = /From the person, through askfirst: (\{.*\})/g;

export async function setUpHooks(name: 'codex' | 'gemini-cli', flag: string) {
  const machine = await startClientMachine(name);
  await machine.addAskfirst({ ASKFIRST_SURFACE: 'inbox' });
  expect(await runAskfirst(machine, 'setup', name, flag)).toMatchObject({ code: 0 });
  return machine;
}

/** The person at the machine's inbox. */
export async function openInbox(machine: ClientMachine) {
  process.env.ASKFIRST_HOME = machine.home;
  const { person, close } = await openRuntime(loadSettings());
  onCleanUp(close);
  const cards = async () => (await person.listInbox()).sessions;
  return {
    person,
    cards,
    untilCard: () => until(async () => (await cards())[0], 'a card'),
    untilEmpty: () => until(async () => (await cards()).length === 0, 'an empty inbox'),
    answer: ({ sessionId }: InboxSession, ...given: Omit<PersonAnswer, 'questionId'>[]) =>
      person.answer({
        sessionId,
        answers: given.map((one, index) => ({ questionId: `q${index + 1}`, ...one })),
      }),
    async away(state: 'on' | 'off') {
      expect(await runAskfirst(machine, 'away', state)).toMatchObject({ code: 0 });
    },
  };
}

/** The client's terminal. `busyText` is what it shows until a turn is over. */
export async function openChat(machine: ClientMachine, busyText: string) {
  const { model } = machine;
  const terminal = await machine.openTerminal();
  let count = 0;
  const untilIdle = () => until(() => !terminal.screen().includes(busyText), 'the turn to end');
  /** What the model does in its next turn, whoever starts that. */
  const script = (...steps: Step[]) => {
    count += 1;
    model.script(...steps, { say: `Settled ${count}.` });
  };
  const begin = async (...steps: Step[]) => {
    await untilIdle();
    script(...steps);
    await terminal.submit(`Task ${count}`);
  };
  /** Resolves to the newest tool result. */
  const settle = async () => {
    await terminal.untilShown(`Settled ${count}.`);
    await untilIdle();
    return model.turns.at(-1)!.results.at(-1);
  };
  return {
    terminal,
    script,
    begin,
    settle,
    turn: (...steps: Step[]) => begin(...steps).then(settle),
    /** What the hooks have added to this chat's prompts about a session. */
    newsOf: ({ sessionId }: InboxSession) =>
      [...model.turns.at(-1)!.text.matchAll(NEWS)]
        .map(([, json]) => JSON.parse(json!))
        .flatMap(({ updates = [], messages = [] }) => [...updates, ...messages])
        .filter((one) => one.sessionId === sessionId),
  };
}

export type Inbox = Awaited<ReturnType<typeof openInbox>>;
export type Chat = Awaited<ReturnType<typeof openChat>>;
