import type { Session } from '@askfirst/protocol';
import fc from 'fast-check';
import { webhookMessage } from './message';

function messageFor(text: string, count = 1) {
  const questions = Array.from({ length: count }, (_, index) => ({ id: `q${index + 1}`, text }));
  const session = { sessionId: 'session_1', project: text, client: text, questions, answers: [] };
  return webhookMessage(session as unknown as Session, 'https://ask.example') as any;
}

test('shows the first questions and counts the rest', async () => {
  expect(await messageFor('A & B', 5)).toMatchObject({
    text: expect.stringContaining('• A &amp; B\nand 2 more\nAnswer at https://ask.example/inbox#'),
    content: expect.stringContaining('• A & B\nand 2 more\n'),
    allowed_mentions: { parse: [] },
  });
});

test('no text becomes a mention, a labelled link or a line of its own', async () => {
  const parts = ['<!channel>', '<@U1>', '<@&1>', '<#1>', '@', 'everyone', 'here', '\\', '\n'];
  const hostile = fc.constantFrom(...parts, '[a](https://b.example)', '\ud83d', '\u202e');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: hostile, minLength: 1, maxLength: 40 }), async (given) => {
      const { text, content } = await messageFor(given);
      expect(text).not.toMatch(/[<>]|@\w|\u202e/);
      const prose = content.replace(/\\./g, '').replace(/<https:\/\/[\w.]+>/g, '');
      expect(prose).not.toMatch(/[<>[\]]|@\w/);
      expect([text, content].map((one) => one.split('\n').length)).toEqual([3, 3]);
    }),
    { seed: 1 },
  );
});

test.each(['*', '@', 'a🙂'])(
  "200,000 of %s stay within Discord's 2,000 characters",
  async (unit) => {
    const { content } = await messageFor(unit.repeat(200_000), 20);
    expect(content.length).toBeLessThan(2000);
    expect(content).not.toMatch(/\p{Surrogate}/u);
  },
);
