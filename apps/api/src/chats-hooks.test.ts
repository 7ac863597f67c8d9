// A client's own permission prompt, answered from a phone with nothing running but the hook.
import { cleanUp, createSandbox, raiseDialog, startAskfirst } from '@askfirst/testing';
import { expectGoodManners, SERVICES, type Start, untilClosed } from './chats.fixture';

afterAll(cleanUp);

async function setUp(start: Start) {
  const chat = await start();
  return { chat, sandbox: createSandbox({ ...chat.env, ASKFIRST_CHANNEL_DELAY: '0' }) };
}

describe.each(SERVICES)('%s', (_name, start) => {
  test.concurrent("a tap on Yes grants the permission, through the hook's relay", async () => {
    const { chat, sandbox } = await setUp(start);
    const decision = raiseDialog(sandbox, 'Bash', { command: 'rm -rf build && echo "@here"' });
    await chat.ada.tap(await chat.ada.untilMessage('rm -rf build && echo "@here"', 'Yes'), 'Yes');
    expect(await decision).toEqual({ behavior: 'allow' });
    expectGoodManners(chat);
  });

  test.concurrent('a command with a credential is sent without it, and without Yes', async () => {
    const { chat, sandbox } = await setUp(start);
    const token = `ghp_${'a1B2c3'.repeat(6)}`;
    const decision = raiseDialog(sandbox, 'Bash', { command: `GH_TOKEN=${token} gh repo delete` });
    const card = await chat.ada.untilMessage('gh repo delete', 'No');
    expect(card.buttons).not.toContain('Yes');
    chat.ada.reply(card, 'yes');
    await chat.ada.untilMessage('still open');
    await chat.ada.tap(card, 'No');
    expect(await decision).toMatchObject({ behavior: 'deny' });
    expect(JSON.stringify(chat.ada.messages())).not.toContain(token);
  });

  test.concurrent("a killed hook's card loses its buttons", async () => {
    const { chat, sandbox } = await setUp(start);
    const hook = startAskfirst(sandbox, 'hook', 'claude-code');
    const event = { hook_event_name: 'PermissionRequest', session_id: 'chat', cwd: sandbox.cwd };
    hook.child.stdin.end(
      JSON.stringify({ ...event, tool_name: 'Bash', tool_input: { command: 'make deploy' } }),
    );
    const card = await chat.ada.untilMessage('make deploy', 'Yes');
    await hook.stop('SIGKILL');
    expect((await untilClosed(chat.ada, card)).text).toMatch(/make deploy[^]*moved on/);
  });
});
