import { AGENT_NAMES } from '@askfirst/protocol';
import { afterEach, describe, expect, test } from '@jest/globals';
import { cleanUp, runAskfirst, startProgram, untilWaiting } from '../sandbox';
import { hasClients, startClientMachine } from '.';

afterEach(cleanUp);

const describeWithClients = hasClients() ? describe : describe.skip;
const SLOW = 120_000;

describeWithClients('a client machine', () => {
  test('has a loopback interface and no other', async () => {
    const machine = await startClientMachine('codex');
    const { stdout } = await startProgram(machine, 'cat', ['/proc/net/dev']).finished;
    const interfaces = [...stdout.matchAll(/^\s*(\w+):/gm)].map(([, name]) => name);
    const routes = await startProgram(machine, 'cat', ['/proc/net/route']).finished;
    expect(interfaces).toContain('lo');
    expect(interfaces.filter((name) => /^(eth|en|wl)/.test(name!))).toEqual([]);
    expect(routes.stdout.trim().split('\n').slice(1)).toEqual([]);
  });
});

describeWithClients.each(AGENT_NAMES)('the real %s, after askfirst setup', (name) => {
  async function setUp() {
    const machine = await startClientMachine(name);
    await machine.addAskfirst({ ASKFIRST_SURFACE: 'inbox' });
    machine.model.script(
      { server: 'askfirst', call: 'ask_clarification', input: { prompt: 'Which region?' } },
      { say: 'The region is settled.' },
    );
    return machine;
  }

  test(
    'asks with no terminal, and its model gets the answer from the inbox',
    async () => {
      const machine = await setUp();
      const run = machine.startHeadless('Deploy the site');
      await machine.model.untilSent('Deploy the site');
      const [session] = await untilWaiting(machine);
      await runAskfirst(machine, 'answer', session!.sessionId, 'q1', 'eu-north-7');

      expect((await run.finished).stdout).toContain('The region is settled.');
      expect(machine.model.turns.at(-1)!.results.at(-1)).toContain('eu-north-7');
    },
    SLOW,
  );

  test(
    'asks from its terminal, and its model gets the answer from the inbox',
    async () => {
      const machine = await setUp();
      const terminal = await machine.openTerminal();
      await terminal.submit('Deploy the site');
      const [session] = await untilWaiting(machine);
      await runAskfirst(machine, 'answer', session!.sessionId, 'q1', 'eu-north-7');

      await terminal.untilShown('The region is settled.');
      expect(machine.model.turns.at(-1)!.results.at(-1)).toContain('eu-north-7');
    },
    SLOW,
  );
});
