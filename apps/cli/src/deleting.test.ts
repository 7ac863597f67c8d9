import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  runAskfirst,
  type Sandbox,
  untilWaiting,
} from '@askfirst/testing';
import { afterEach, expect, test } from '@jest/globals';

afterEach(cleanUp);

const bytesIn = ({ home }: Sandbox) =>
  readdirSync(home)
    .map((name) => readFileSync(join(home, name), 'latin1'))
    .join('');

test('delete takes a session’s words out of the home’s files while a server has them open', async () => {
  const sandbox = createSandbox();
  const agent = await connectStdio(sandbox);
  const answered = async (text: string, answer: string) => {
    const asked = await agent.json('ask_questions', { questions: [{ text }], mode: 'later' });
    await runAskfirst(sandbox, 'answer', asked.sessionId, 'q1', answer);
    await agent.json('wait_for_answers', { sessionId: asked.sessionId });
    return asked.sessionId as string;
  };
  const sessionId = await answered('Which zebra?', 'okapi '.repeat(5000));
  const kept = await answered('Which port?', 'eighty');
  expect(bytesIn(sandbox)).toContain('okapi');

  expect(await runAskfirst(sandbox, 'delete', sessionId)).toMatchObject({
    code: 0,
    stdout: `Deleted ${sessionId}\n`,
  });
  expect(/zebra|okapi/.test(bytesIn(sandbox))).toBe(false);
  expect((await runAskfirst(sandbox, 'show', kept)).stdout).toContain('eighty');
  expect(await runAskfirst(sandbox, 'delete', sessionId)).toMatchObject({
    code: 1,
    stderr: 'askfirst: Session not found\n',
  });
});

test('an agent that waits on a deleted session hears that this is no yes', async () => {
  const sandbox = createSandbox();
  const agent = await connectStdio(sandbox);
  const call = agent.call('ask_questions', { questions: [{ text: 'Deploy?', kind: 'confirm' }] });
  await runAskfirst(sandbox, 'delete', (await untilWaiting(sandbox))[0]!.sessionId);
  expect(await call).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(/deleted.*not consent/) }],
  });
});
