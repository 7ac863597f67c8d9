// A real client in its terminal, with askfirst's hooks, and a person at the inbox.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentName, InboxSession, PersonAnswer } from '@askfirst/protocol';
import { loadSettings, openRuntime } from '@askfirst/runtime';
import {
  type ClientMachine,
  onCleanUp,
  runAskfirst,
  type Step,
  type Turn,
  until,
} from '@askfirst/testing';

export const DATABASES = [
  { label: 'SQLite', description: 'One file' },
  { label: 'PostgreSQL', description: 'Needs a server' },
];
export const LOGINS = ['Email', 'Google', 'GitHub'].map((label) => ({
  label,
  description: `By ${label}`,
}));
const WAKING = 'askfirst: the person has responded.';

export function askLater(text: string): Step {
  return {
    server: 'askfirst',
    call: 'ask_questions',
    input: { mode: 'later', questions: [{ text }] },
  };
}

/** Does as the latest waking text says. */
export const readAsTold: Step = ({ text }) => ({
  server: 'askfirst',
  call: 'get_context',
  input: { sessionId: /session_\w+/.exec(text.slice(text.lastIndexOf(WAKING)))?.[0] },
});

export function wakingsIn({ text }: Turn): number {
  return text.split(WAKING).length - 1;
}

export function runningHooks(machine: ClientMachine): string[] {
  return machine.processes().filter((line) => / hook [\w-]+ --home /.test(line));
}

/** Resolves to the machine's inbox, opened in this process. */
export async function setUpHooks(machine: ClientMachine, name: AgentName) {
  mkdirSync(machine.home, { recursive: true });
  writeFileSync(join(machine.home, '.env'), 'ASKFIRST_SURFACE=inbox\n');
  const { code, stderr } = await runAskfirst(machine, 'setup', name, '--permissions');
  if (code !== 0) throw new Error(`askfirst setup failed: ${stderr}`);
  process.env.ASKFIRST_HOME = machine.home;
  const runtime = await openRuntime(loadSettings());
  onCleanUp(runtime.close);
  return runtime;
}

export async function openHookedChat(machine: ClientMachine, name: AgentName, ...flags: string[]) {
  const { person, store } = await setUpHooks(machine, name);
  const terminal = await machine.openTerminal(...flags);
  const { model } = machine;
  const onScreen = (error: Error): never => {
    throw new Error(`${error.message}\n${terminal.screen()}`);
  };
  let count = 0;
  let ending = '';

  /** What the model does next, however its turn starts. */
  function script(...steps: Step[]): void {
    ending = `End of turn ${++count}.`;
    model.script(...steps, { say: ending });
  }

  return {
    machine,
    person,
    terminal,
    script,
    async prompt(...steps: Step[]) {
      if ((await person.listInbox()).sessions.some(({ dialog }) => dialog))
        throw new Error('An earlier test has left a dialog open');
      script(...steps);
      await terminal.submit(`Start turn ${count}.`);
    },
    /** The model's last request of the turn, once that has ended. */
    async untilEnd() {
      await terminal.untilShown(ending);
      const turn = model.turns.at(-1)!;
      return { ...turn, result: turn.results.at(-1) };
    },
    untilCard: (text: string) =>
      until(async () => {
        const { sessions } = await person.listInbox();
        return sessions.find(({ questions }) => JSON.stringify(questions).includes(text));
      }, `a card with "${text}"`).catch(onScreen),
    untilWithdrawn: ({ sessionId }: InboxSession) =>
      until(
        async () => (await person.read(sessionId)).status === 'withdrawn',
        'the card to close',
      ).catch(onScreen),
    answer: (
      { sessionId, questions }: InboxSession,
      ...given: Omit<PersonAnswer, 'questionId'>[]
    ) =>
      person.answer({
        sessionId,
        answers: given.map((one, index) => ({ ...one, questionId: questions[index]!.id })),
      }),
    conversationOf: async ({ sessionId }: InboxSession) =>
      (await store.get(sessionId))!.conversation!.id,
    hasFile: (name: string) => existsSync(join(machine.cwd, name)),
  };
}

export type HookedChat = Awaited<ReturnType<typeof openHookedChat>>;
