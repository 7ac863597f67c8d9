import { readdirSync } from 'node:fs';
import {
  cleanUp,
  createSandbox,
  findProgram,
  onCleanUp,
  openTerminal,
  runAskfirst,
  type Sandbox,
  scratchFolder,
  startAskfirst,
  startModelStandIn,
  until,
} from '@askfirst/testing';

afterEach(cleanUp);

const machine = (env = {}) => createSandbox({ TMPDIR: scratchFolder(), ...env });

function isRunning(pid: string) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

async function expectNothingLeft({ env, cwd }: Sandbox, shown: string) {
  for (const folder of [env.TMPDIR!, env.HOME!, cwd]) expect(readdirSync(folder)).toEqual([]);
  const pids = shown.match(/(?<=server process )\d+/g)!;
  await until(() => (pids.some(isRunning) ? undefined : true));
}

test("without a terminal a script answers, and none of the user's settings count", async () => {
  const listener = await startModelStandIn();
  onCleanUp(listener.close);
  const sandbox = machine({
    GROQ_API_KEY: 'key',
    GROQ_BASE_URL: listener.url,
    ASKFIRST_WEBHOOK_URL: listener.url,
    ASKFIRST_DATABASE_URL: 'no URL',
    ASKFIRST_SURFACE: 'no surface',
  });
  const { code, stdout, stderr } = await runAskfirst(sandbox, 'demo', '--json');
  expect(code).toBe(0);
  expect(stderr).toContain('a script answers in your place');
  expect(JSON.parse(stdout)).toMatchObject({
    scripted: true,
    agents: [
      { wasKilled: false, outcome: { answers: [{ answer: 'Only verified customers' }] } },
      { wasKilled: true, outcome: { answers: [{ answer: 'SQLite' }] } },
    ],
    permission: 'deny',
  });
  expect(stderr).toContain('- Can people reply to each other?');
  expect(listener.requests).toEqual([]);
  await expectNothingLeft(sandbox, stderr);
});

test('it cleans up when it is stopped', async () => {
  const sandbox = machine();
  const demo = startAskfirst(sandbox, 'demo');
  await until(() => (demo.output.stderr.includes('is told:') ? true : undefined));
  await expectNothingLeft(sandbox, (await demo.stop('SIGTERM')).stderr);
});

(findProgram('tmux') ? describe : describe.skip)('in a terminal', () => {
  async function reachKilledAgent(sandbox: Sandbox) {
    const terminal = openTerminal(sandbox, 'demo');
    await terminal.untilAsking('Signed-in users');
    terminal.press('2', 'Enter');
    return { terminal, screen: await terminal.untilAsking('PostgreSQL') };
  }

  test("the person's own words reach the killed agent, a yes the hook, and a search finds both", async () => {
    const sandbox = machine();
    const { terminal, screen } = await reachKilledAgent(sandbox);
    expect(screen).toContain('Agent A wakes with: Anyone');
    expect(isRunning(/Agent B \(server process (\d+)/.exec(screen)![1]!)).toBe(false);
    terminal.type('plain files');
    terminal.press('Enter');
    await terminal.untilAsking('old_orders');
    terminal.type('yes');
    await terminal.untilShown('› yes');
    terminal.press('Enter');
    const end = await terminal.untilShown('exit 0');
    expect(end).toContain('gets at once: plain files (source: person)');
    expect(end).toContain('The hook tells the client: allow');
    const found = end.split('--search orders')[1];
    expect(found).toMatch(/old_orders.*hold the orders/s);
    expect(found).not.toContain('blog');
    await expectNothingLeft(sandbox, end);
  });

  test('a refusal reaches the killed agent too, and Ctrl+C at the permission leaves nothing', async () => {
    const sandbox = machine();
    const { terminal } = await reachKilledAgent(sandbox);
    await terminal.moveTo('Decline');
    terminal.press('Enter', 'Enter');
    expect(await terminal.untilAsking('old_orders')).toContain('gets at once: declined');
    terminal.press('C-c');
    await expectNothingLeft(sandbox, await terminal.untilShown('exit 130'));
  });
});
