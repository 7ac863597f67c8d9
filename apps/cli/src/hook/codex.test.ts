import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InboxSession } from '@askfirst/protocol';
import {
  cleanUp,
  type ClientMachine,
  hasClients,
  openProgramInTerminal,
  type Step,
  type Turn,
  until,
} from '@askfirst/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { askLater, runningHooks } from './hooked-client.fixture';
import {
  type Chat,
  type Inbox,
  openChat,
  openInbox,
  setUpHooks,
  WORDS,
} from './locking-client.fixture';

const OWN_DIALOG = 'Would you like to run the following command?';
const WAKING = 'askfirst: the person has responded.';
const DATABASE = {
  id: 'db',
  header: 'Database',
  question: 'Which database?',
  options: [
    { label: 'SQLite', description: 'One file' },
    { label: 'PostgreSQL', description: 'A server' },
  ],
};

const touch = (file: string, workdir?: string) => ({
  call: 'exec_command',
  input: {
    cmd: `touch ${file}`,
    workdir,
    sandbox_permissions: 'require_escalated',
    justification: 'To make a file',
  },
});
const askInPassing = (title: string): Step => ({
  call: 'request_user_input_async',
  input: { questions: [{ title, options: ['red', 'blue'] }] },
});

async function trustHooks(machine: ClientMachine): Promise<void> {
  const terminal = openProgramInTerminal(machine, 'codex', []);
  await terminal.untilShown('Trust all and continue');
  // It drops keys while it starts.
  await until(() => terminal.screen().includes('› 2. Trust all') || terminal.press('2'));
  terminal.press('Enter');
  const config = join(machine.userHome, '.codex/config.toml');
  await until(() => readFileSync(config, 'utf8').includes('trusted_hash'), 'the trust to be saved');
}

(hasClients() ? describe : describe.skip)('the real Codex, with its hooks trusted', () => {
  let machine: ClientMachine;
  let inbox: Inbox;
  let chat: Chat;

  beforeAll(async () => {
    machine = await setUpHooks('codex', '--permissions');
    await trustHooks(machine);
    inbox = await openInbox(machine);
    chat = await openChat(machine, 'esc to interrupt');
  });
  afterAll(cleanUp);

  const exists = (file: string) => existsSync(join(machine.cwd, file));
  const lastTurn = () => machine.model.turns.at(-1)!;
  const wakingsFor = ({ sessionId }: InboxSession) =>
    lastTurn()
      .text.split('\n')
      .filter((line) => line.startsWith(WAKING) && line.includes(sessionId));

  async function allowInTerminal() {
    await chat.terminal.untilShown(OWN_DIALOG);
    chat.terminal.press('y');
    await chat.settle();
  }

  /** Leaves a question open, with the agent stopped and a hook waiting to wake it. */
  async function stopAfter(step: Step) {
    await chat.turn(step);
    await until(() => runningHooks(machine).length > 0, 'a hook to wait');
    return inbox.untilCard();
  }

  test('shows its own dialog for a permission while away is off, and makes no card', async () => {
    await chat.begin(touch('own.txt'));
    await allowInTerminal();
    expect(exists('own.txt')).toBe(true);
    expect((await inbox.person.listSessions()).sessions).toEqual([]);
  });

  test('runs a command that the inbox grants, whose card names the folder that it runs in', async () => {
    const folder = join(machine.cwd, 'site');
    mkdirSync(folder);
    await inbox.away('on');
    await chat.begin(touch('granted.txt', folder));
    const card = await inbox.untilCard();
    expect(card).toMatchObject({ dialog: 'permission', title: 'Run `touch granted.txt`?' });
    expect(card.questions[0]!.details).toContain(`\n${folder}\n`);
    await chat.terminal.untilShown('this waits in the inbox');
    expect(exists('site/granted.txt')).toBe(false);

    await inbox.answer(card, { answer: 'yes' });
    await chat.settle();
    expect(exists('site/granted.txt')).toBe(true);
    await chat.turn();
    expect(chat.newsOf(card)).toEqual([]);
  });

  test('does not run one that is refused, and its model gets the note', async () => {
    await inbox.away('on');
    await chat.begin(touch('refused.txt'));
    await inbox.answer(await inbox.untilCard(), { answer: 'no', note: 'Use the süd folder' });
    const result = await chat.settle();
    expect(result).toContain('The person did not allow this');
    expect(result).toContain('Their note: Use the süd folder');
    expect(exists('refused.txt')).toBe(false);
  });

  test('shows a patch whole, and applies it once granted', async () => {
    // Its sandbox keeps this folder from the agent, so it has to ask.
    const file = '.git/note.txt';
    const patch = `*** Begin Patch\n*** Add File: ${file}\n+Open at nine\n*** End Patch`;
    await inbox.away('on');
    await chat.begin({ call: 'apply_patch', input: patch });
    const card = await inbox.untilCard();
    expect(card.questions[0]!.details).toContain(`\`\`\`diff\n${patch}\n\`\`\``);
    await inbox.answer(card, { answer: 'yes' });
    await chat.settle();
    expect(readFileSync(join(machine.cwd, file), 'utf8')).toBe('Open at nine\n');
  });

  test('gets its dialog back when away goes off while a hook waits', async () => {
    await inbox.away('on');
    await chat.begin(touch('back.txt'));
    await inbox.untilCard();
    await inbox.away('off');
    await chat.terminal.untilShown(OWN_DIALOG);
    expect(await inbox.cards()).toEqual([]);
    expect(exists('back.txt')).toBe(false);
    await allowInTerminal();
    expect(exists('back.txt')).toBe(true);
  });

  test('takes the card away at Esc, after which a yes is refused', async () => {
    await inbox.away('on');
    await chat.begin(touch('escaped.txt'));
    const card = await inbox.untilCard();
    chat.terminal.press('Escape');
    await inbox.untilEmpty();
    await expect(inbox.answer(card, { answer: 'yes' })).rejects.toMatchObject({
      code: 'session_closed',
    });
    await chat.turn();
    expect(exists('escaped.txt')).toBe(false);
  });

  test('has a question of Plan mode answered from the inbox', async () => {
    await inbox.away('on');
    chat.terminal.press('BTab');
    await chat.terminal.untilShown('for Plan mode');
    await chat.begin({
      call: 'message_user__request_user_input',
      input: { questions: [DATABASE] },
    });
    const card = await inbox.untilCard();
    expect(card.questions).toMatchObject([
      { text: 'Which database?', options: ['SQLite', 'PostgreSQL'] },
    ]);
    expect(JSON.stringify(card.questions)).toContain('A server');
    await inbox.answer(card, { answer: 'PostgreSQL' });
    expect(await chat.settle()).toContain('Question: Which database?\nAnswer: PostgreSQL\n');
    chat.terminal.press('BTab');
    await chat.terminal.untilShown('for Default mode');
  });

  test('has a question that it asks in passing as a card, whose answer reaches its model', async () => {
    await inbox.away('on');
    const card = await stopAfter(askInPassing('Which colour?'));
    expect(card.questions).toMatchObject([{ text: 'Which colour?', options: ['red', 'blue'] }]);
    chat.script();
    await inbox.answer(card, { answer: 'blue' });
    await chat.settle();
    expect(chat.newsOf(card)).toMatchObject([{ question: 'Which colour?', answer: 'blue' }]);
  });

  test("keeps such a card through askfirst's own prompt, and closes it at the person's", async () => {
    await inbox.away('on');
    const card = await stopAfter(askInPassing('Which border?'));
    chat.script();
    await inbox.person.tell({ sessionId: card.sessionId, text: 'Of what?' });
    await chat.settle();
    expect(chat.newsOf(card)).toMatchObject([{ text: 'Of what?' }]);
    expect(await inbox.cards()).toHaveLength(1);
    await chat.turn();
    expect(await inbox.cards()).toEqual([]);
  });

  test('goes on after a late answer while away is on, once', async () => {
    await inbox.away('on');
    const card = await stopAfter(askLater('Which region?'));
    chat.script({ server: 'askfirst', call: 'get_context', input: { sessionId: card.sessionId } });
    await inbox.answer(card, { answer: 'eu-north-7' });
    expect(await chat.settle()).toContain('eu-north-7');
    expect(chat.newsOf(card)).toMatchObject([{ answer: 'eu-north-7' }]);

    // The next waiter has looked by the time that it wakes the agent for something else.
    chat.script();
    await inbox.person.tell({ sessionId: card.sessionId, text: 'And hurry' });
    await chat.settle();
    expect(chat.newsOf(card)).toMatchObject([{ answer: 'eu-north-7' }, { text: 'And hurry' }]);
    expect(wakingsFor(card)).toHaveLength(2);
  });

  test('stays stopped while away is off, and gets the answer with its next prompt', async () => {
    await inbox.away('off');
    const card = await stopAfter(askLater('What is it called?'));
    await inbox.answer(card, { answer: WORDS });
    await chat.turn();
    await inbox.away('on');
    await chat.turn();
    expect(chat.newsOf(card)).toMatchObject([{ answer: WORDS }]);
    expect(wakingsFor(card)).toEqual([]);
  });

  test('goes on when away is switched on after the answer', async () => {
    await inbox.away('off');
    const card = await stopAfter(askLater('Which port?'));
    await inbox.answer(card, { answer: '8443' });
    chat.script();
    await inbox.away('on');
    await chat.settle();
    await chat.turn();
    expect(chat.newsOf(card)).toMatchObject([{ answer: '8443' }]);
    expect(wakingsFor(card)).toHaveLength(1);
  });

  test("keeps a subagent's permission in the inbox after the chat's own turn has ended", async () => {
    await inbox.away('on');
    let endTurn = false;
    const isSubagent = ({ text }: Turn) => text.includes('"agent_name":"/root/maker"');
    const play: Step = (turn) => {
      machine.model.script(play, play);
      if (isSubagent(turn)) return turn.results.length ? { say: 'Made.' } : touch('sub.txt');
      return endTurn ? { say: 'Handed on.' } : { call: 'sleep', input: { duration_ms: 200 } };
    };
    const input = { task_name: 'maker', message: 'Make a file', fork_turns: 'none' };
    await chat.begin({ call: 'spawn_agent', input }, play);
    const card = await inbox.untilCard();
    endTurn = true;
    await chat.terminal.untilShown('Handed on.');

    // The hook of the stop has closed what it closes by the time that it wakes the agent.
    const [earlier] = (await inbox.person.listHistory()).sessions;
    await inbox.person.tell({ sessionId: earlier!.sessionId, text: 'Still there?' });
    await machine.model.untilSent('Still there?');
    await inbox.answer(card, { answer: 'yes' });
    await until(() => exists('sub.txt'), 'the command to run');
    await chat.terminal.untilShown('Completed `/root/maker`');
  });

  test('lets `codex exec` exit with a question open, and leaves no hook behind', async () => {
    await inbox.away('on');
    const before = runningHooks(machine).length;
    machine.model.script(askLater('Which host?'), askInPassing('Which font?'), { say: 'Asked.' });
    const { code, stdout } = await machine.startHeadless('Ask').finished;
    expect({ code, stdout }).toEqual({ code: 0, stdout: 'Asked.\n' });
    await until(() => runningHooks(machine).length <= before, 'its hooks to end');

    // Its hooks did run: one made a card, which went with the chat.
    expect(await inbox.cards()).toMatchObject([{ title: 'Which host?' }]);
    expect((await inbox.person.listHistory()).sessions[0]).toMatchObject({
      title: 'Which font?',
      status: 'withdrawn',
    });
  });
});
