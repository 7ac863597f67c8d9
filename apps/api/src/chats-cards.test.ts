// What a card shows, and when.
import { cleanUp, INBOX_KEY, startSlack, TRICKY_DIFF, until } from '@askfirst/testing';
import {
  approval,
  fillForm,
  isSlack,
  options,
  scene,
  SERVICES,
  tapRefused,
  untilClosed,
} from './chats.fixture';
import { answer } from './databases.fixture';

afterAll(cleanUp);

const MARKUP =
  'Tell @channel, @someone and <!here> <@U0ADA> of <b>src/__init__.py</b>, D:\\_old\\*.o, /start, ' +
  '*a* _b_ ~c~ `d` &amp; :smile: 😀 [e](https://f.test/a_b#L10) <https://g.test|h>?';

const numbered = (count: number, line: (number: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => line(index + 1));

describe.each(SERVICES)('%s', (_name, start) => {
  test.concurrent(
    'paths, code, mentions and tags show as written, and nothing in them is live',
    scene(start, async ({ ada, ask, outcome }) => {
      const details = `${TRICKY_DIFF}\n  ${MARKUP}`;
      const mentions = numbered(150, (number) => `@name${number}`).join(' ');
      const sessionId = await ask({ text: MARKUP, details, options: options('@here <a>', '*b*') });
      await ask({ text: mentions });
      await ask(approval('Run \u202etxt.exe?'));

      const card = await ada.untilMessage(details);
      expect(card.text.replace(details, '')).toContain(MARKUP);
      await ada.tap(card, '@here <a>');
      expect((await outcome(sessionId)).answers).toMatchObject([{ answer: '@here <a>' }]);
      expect((await untilClosed(ada, card)).text).toContain('by ada: @here <a>');
      await ada.untilMessage(mentions);
      await ada.untilMessage('Run ⟨U+202E⟩txt.exe?');
      expect(ada.messages().flatMap(({ links }) => links)).toEqual([]);
    }),
  );

  test.concurrent(
    'a long option shows in full, and the answer is the exact original',
    scene(start, async ({ ada, ask, outcome }) => {
      const labels = ['first', 'second'].map((end) => `${'😀 the same start '.repeat(30)}${end}`);
      const sessionId = await ask({ text: 'Which plan?', options: options(...labels) });
      const card = await ada.untilMessage('Which plan?');
      for (const label of labels) expect(card.text).toContain(label);
      await ada.tap(card, /^2\./);
      expect((await outcome(sessionId)).answers).toMatchObject([{ answer: labels[1] }]);
    }),
  );

  test.concurrent(
    'the last of a hundred options can be chosen',
    scene(start, async ({ chat, ada, ask, outcome }) => {
      const labels = numbered(100, (number) => `host-${number}`);
      const sessionId = await ask({ text: 'Which host?', options: options(...labels) });
      let card = await ada.untilMessage('Which host?');
      if (isSlack(chat)) await fillForm(chat.ada, card, 'Answer', { choose: ['host-100'] });
      else {
        while (!card.buttons.includes('100. host-100')) {
          const [first] = card.buttons;
          await ada.tap(card, 'More options');
          card = await ada.untilEdited(card, ({ buttons }) => buttons[0] !== first);
        }
        await ada.tap(card, 'host-100');
      }
      expect((await outcome(sessionId)).answers).toMatchObject([{ answer: 'host-100' }]);
    }),
  );

  test.concurrent(
    'all of a long approval is sent before any Yes',
    scene(start, async ({ ada, ask, outcome }) => {
      const details = numbered(7000, (number) => `rm /srv/é😀/${number} <&>`).join('\n');
      const sessionId = await ask(approval('Run this script?', details));
      const seen = await until(() => {
        const messages = ada.messages();
        return messages.some(({ buttons }) => buttons.includes('Yes')) ? messages : undefined;
      }, 'a Yes');
      expect(seen.find(({ file }) => file)?.file?.content.includes(details)).toBe(true);
      await ada.tap(seen[0]!, 'Yes');
      expect((await outcome(sessionId)).answers).toMatchObject([{ answer: 'yes' }]);
    }),
  );

  test.concurrent(
    'an approval that holds a credential shows none, and cannot be given in the chat',
    scene(start, async ({ ada, ask, read }) => {
      const key = `ghp_${'a1B2'.repeat(9)}`;
      const sessionId = await ask(approval('Push?', `GITHUB_TOKEN=${key} git push`));
      const card = await ada.untilMessage('Push?');
      expect(card.buttons).not.toContain('Yes');
      ada.reply(card, 'yes');
      await ada.untilMessage(/still open.*inbox/);
      expect((await read(sessionId)).answers).toEqual([]);
      expect(JSON.stringify(ada.messages())).not.toContain(key);
    }),
  );

  test.concurrent(
    'a card that is answered, withdrawn or deleted elsewhere says so and loses its buttons',
    scene(start, async ({ chat, ada, api, ask }) => {
      const ids = [];
      for (const text of ['First?', 'Second?', 'Third?']) ids.push(await ask(approval(text)));
      const first = await ada.untilMessage('First?');
      const second = await ada.untilMessage('Second?');
      const third = await ada.untilMessage('Third?');
      await answer(api, ids[0]!, 'yes');
      await api.agent('/api/withdraw', { sessionId: ids[1] });
      const headers = { authorization: `Bearer ${INBOX_KEY}` };
      await fetch(`${api.url}/inbox/sessions/${ids[2]}`, { method: 'DELETE', headers });

      expect((await untilClosed(ada, first)).text).toMatch(/First\?[^]*Answered.*yes/);
      expect((await untilClosed(ada, second)).text).toMatch(/Second\?[^]*Withdrawn/);
      expect((await untilClosed(ada, third)).text).toBe('This question was deleted.');
      await tapRefused(chat, third, 'Yes', 'deleted. Nothing was recorded');
    }),
  );

  test.concurrent(
    'a question waits out ASKFIRST_CHANNEL_DELAY, and is never sent if it is answered first',
    scene(
      start,
      async ({ ada, api, ask, read }) => {
        await answer(api, await ask({ text: 'Answered at the desk?' }), 'here');
        const { createdAt } = await read(await ask({ text: 'Left open?' }));
        await ada.untilMessage('Left open?');
        expect(Date.now() - Date.parse(createdAt)).toBeGreaterThanOrEqual(6000);
        expect(ada.messages()).toHaveLength(1);
      },
      { ASKFIRST_CHANNEL_DELAY: '6' },
    ),
  );

  test.concurrent(
    'going away ends the delay',
    scene(
      start,
      async ({ ada, api, ask }) => {
        await ask({ text: 'Asked before?' });
        await api.person('/inbox/away', { away: true });
        await ada.untilMessage('Asked before?');
        await ask({ text: 'Asked after?' });
        await ada.untilMessage('Asked after?');
      },
      { ASKFIRST_CHANNEL_DELAY: '3600' },
    ),
  );
});

test.concurrent(
  'a question that Slack refuses as too long comes as a file, and the fault is logged',
  scene(startSlack, async ({ chat, ada, api, ask, outcome }) => {
    chat.limitText(2000);
    const details = numbered(400, (number) => `step ${number}`).join('\n');
    const sessionId = await ask(approval('Run these?', details));
    const card = await ada.untilMessage('Run these?', 'Yes');
    expect(ada.messages().find(({ file }) => file)?.file?.content).toContain(details);
    expect(api.output.stdout).toContain('msg_blocks_too_long');
    await ada.tap(card, 'Yes');
    expect((await outcome(sessionId)).status).toBe('answered');
  }),
);

test.concurrent(
  'a long approval whose file Slack refuses stays in the inbox',
  scene(startSlack, async ({ chat, ada, ask, read }) => {
    chat.denyFiles();
    const sessionId = await ask(approval('Run these?', 'step\n'.repeat(2000)));
    const card = await ada.untilMessage(/Run these\?[^]*answer it in the inbox/);
    expect(card.buttons).toEqual(['No', 'Ask back…', 'Skip', 'Decline']);
    ada.reply(card, 'yes');
    await ada.untilMessage('still open');
    expect((await read(sessionId)).answers).toEqual([]);
  }),
);
