// What a person can say from a chat, and who may say it.
import {
  cleanUp,
  INBOX_KEY,
  SLACK_CHANNEL,
  startSlack,
  startTelegram,
  until,
} from '@askfirst/testing';
import {
  approval,
  fillForm,
  isSlack,
  options,
  png,
  scene,
  SERVICES,
  tapRefused,
  untilClosed,
  writeAfterTap,
} from './chats.fixture';

afterAll(cleanUp);

const REGION = { text: 'Which region?', options: options('eu', 'us') };
const CHECKS = { text: 'Which checks?', kind: 'multi', options: options('lint', 'types', 'e2e') };
const TYPED = 'a_b *c* <d> &amp; `rm -r ~/x` @channel 👍\n  https://e.test/?f=1&g=2 D:\\_h';

describe.each(SERVICES)('%s', (_name, start) => {
  test.concurrent(
    'a batch of all four kinds is answered card by card, in the name of the person',
    scene(start, async ({ chat, ada, ask, outcome }) => {
      const sessionId = await ask(REGION, CHECKS, { text: 'Which name?' }, approval('Deploy?'));
      const region = await ada.untilMessage('Which region?');
      expect(region.text).toContain('1 of 4');
      await ada.tap(region, 'us');

      const checks = await ada.untilMessage('Which checks?');
      if (isSlack(chat)) await fillForm(chat.ada, checks, 'Answer', { choose: ['lint', 'e2e'] });
      else {
        for (const label of ['e2e', 'types', 'lint']) await ada.tap(checks, label);
        const ticked = await ada.untilMessage('Which checks?', '☑ 1. lint');
        await ada.tap(ticked, '☑ 2. types');
        await ada.tap(ticked, 'Send');
      }
      await writeAfterTap(chat, await ada.untilMessage('Which name?'), 'Answer', TYPED);
      await ada.tap(await ada.untilMessage('Deploy?'), 'Yes');

      const by = { source: 'person', answeredBy: 'ada' };
      expect(await outcome(sessionId)).toMatchObject({
        status: 'answered',
        answers: ['us', ['lint', 'e2e'], TYPED, 'yes'].map((answer) => ({ answer, ...by })),
      });
      expect((await untilClosed(ada, region)).text).toMatch(/Which region\?[^]*by ada: us/);
    }),
  );

  test.concurrent(
    'a reply goes exactly to the card that it names, and a bare message to none',
    scene(start, async ({ ada, ask, outcome, read }) => {
      const [older, newer] = [await ask(REGION), await ask({ text: 'Which name?' })];
      await ada.untilMessage('Which name?');
      const card = await ada.untilMessage('Which region?');
      ada.write('eu');
      await ada.untilMessage('Nothing was recorded');
      ada.reply(card, TYPED);
      expect((await outcome(older)).answers).toMatchObject([{ answer: TYPED }]);
      expect(await read(newer)).toMatchObject({ answers: [], messages: [] });
    }),
  );

  test.concurrent(
    'a note goes with the answer, and a hedged yes approves nothing',
    scene(start, async ({ chat, ada, ask, outcome, read }) => {
      const sessionId = await ask(approval('Deploy?'), REGION);
      const deploy = await ada.untilMessage('Deploy?');
      ada.reply(deploy, 'Yes, but only staging');
      await ada.untilMessage('Kept as a note');
      expect((await read(sessionId)).answers).toEqual([]);
      await ada.tap(deploy, 'No');

      const region = await ada.untilMessage('Which region?');
      if (isSlack(chat)) {
        const both = { choose: ['eu'], texts: ['asia'] };
        expect((await fillForm(chat.ada, region, 'Own words', both)).join()).toContain('not both');
        const form = await chat.ada.untilModal();
        await form.submit({ choose: ['eu'], texts: [undefined, 'For now'] });
      } else {
        await writeAfterTap(chat, region, 'Add a note', 'For now');
        await ada.tap(region, 'eu');
      }
      expect((await outcome(sessionId)).answers).toMatchObject([
        { answer: 'no', note: 'Yes, but only staging' },
        { answer: 'eu', note: 'For now' },
      ]);
    }),
  );

  test.concurrent(
    'an album arrives whole with its answer, and another kind of file is refused',
    scene(start, async ({ ada, api, ask, outcome }) => {
      const sessionId = await ask({ text: 'How does it look?' });
      const card = await ada.untilMessage('How does it look?');
      ada.reply(card, 'A script', [Buffer.from('#!/bin/sh')]);
      await ada.untilMessage(/not a PNG.*Nothing was recorded/);
      const album = [png(10), png(20), png(30)];
      ada.reply(card, 'Like these', album);
      const [{ answer, images }] = (await outcome(sessionId)).answers;
      const stored = [];
      const headers = { authorization: `Bearer ${INBOX_KEY}` };
      for (const { id } of images) {
        const reply = await fetch(`${api.url}/inbox/sessions/${sessionId}/images/${id}`, {
          headers,
        });
        stored.push(Buffer.from(await reply.arrayBuffer()));
      }
      expect(answer).toBe('Like these');
      expect(stored).toEqual(album);
    }),
  );

  test.concurrent(
    'a question is skipped or left to the agent, and a batch is declined',
    scene(start, async ({ ada, ask, outcome }) => {
      const sessionId = await ask(REGION, CHECKS, approval('Deploy?'), { text: 'Which name?' });
      await ada.tap(await ada.untilMessage('Which region?'), 'Skip');
      await ada.tap(await ada.untilMessage('Which checks?'), 'You decide');
      const last = await ada.untilMessage('Which name?');
      await ada.tap(await ada.untilMessage('Deploy?'), 'Decline all');
      const { answers, ...rest } = await outcome(sessionId);
      expect(rest).toMatchObject({ status: 'declined', declinedBy: 'ada' });
      expect(answers).toMatchObject([{ answer: null }, { answer: null, delegated: true }]);
      expect(answers[0].delegated).toBeFalsy();
      expect((await untilClosed(ada, last)).text).toContain('Declined by ada');
    }),
  );

  test.concurrent(
    "a person asks back, reads the agent's reply, and writes again after answering",
    scene(start, async ({ chat, ada, ask, outcome, read }) => {
      const sessionId = await ask(REGION);
      const card = await ada.untilMessage('Which region?');
      await writeAfterTap(chat, card, 'Ask back', 'For which service?');
      expect(await outcome(sessionId)).toMatchObject({
        status: 'pending',
        messages: [{ text: 'For which service?' }],
      });
      const answered = outcome(sessionId, 'For <billing>, @channel');
      expect((await ada.untilMessage('For <billing>, @channel')).replyTo).toBe(card.id);
      await ada.tap(card, 'eu');
      expect((await answered).status).toBe('answered');

      ada.reply(await untilClosed(ada, card), 'us');
      await ada.untilMessage(/by ada: eu\nSent to the agent/);
      const { answers, messages } = await read(sessionId);
      expect(answers).toMatchObject([{ answer: 'eu' }]);
      expect(messages.at(-1)).toMatchObject({ text: 'us' });
    }),
  );

  test.concurrent(
    'an old button says that its question is closed, and leaves a newer approval open',
    scene(start, async ({ chat, ada, ask, read }) => {
      const older = await ask(approval('Run the tests?'));
      const card = await ada.untilMessage('Run the tests?');
      await ada.tap(card, 'No');
      const newer = await ask(approval('Drop the table?'));
      await ada.untilMessage('Drop the table?');
      await tapRefused(chat, card, 'Yes', 'This question is closed');
      expect((await read(older)).answers).toMatchObject([{ answer: 'no' }]);
      expect((await read(newer)).answers).toEqual([]);
    }),
  );

  test.concurrent(
    'nothing that a stranger taps or writes is recorded',
    scene(start, async ({ chat, ada, ask, outcome, read }) => {
      const sessionId = await ask(approval('Deploy?'));
      const card = await ada.untilMessage('Deploy?');
      for (const button of card.buttons) await chat.stranger.tap(card, button);
      chat.stranger.reply(card, 'yes');
      chat.stranger.reply(card, 'Look', [png(1)]);
      chat.stranger.write('yes');
      await ada.tap(card, 'No');
      await outcome(sessionId);
      await untilClosed(ada, card);
      const { answers, messages } = await read(sessionId);
      expect(answers).toMatchObject([{ answer: 'no', answeredBy: 'ada' }]);
      expect([answers[0]!.note, answers[0]!.images, messages]).toEqual([undefined, undefined, []]);
      expect(ada.messages()).toHaveLength(1);
      expect(chat.stranger.messages()).toEqual([]);
      expect(chat.calls.map(({ method }) => method)).not.toContain('views.open');
    }),
  );
});

test.concurrent(
  "in a Slack channel each listed person answers by name, and another workspace's user cannot",
  scene(
    startSlack,
    async ({ chat, ada, ask, outcome }) => {
      const sessionId = await ask(approval('Deploy?'), { text: 'Which name?' });
      const card = await ada.untilMessage('Deploy?');
      const outsider = chat.person('U0BOB', 'T0OTHER');
      await outsider.tap(card, 'Yes');
      await ada.tap(card, 'No');
      const name = await ada.untilMessage('Which name?');
      ada.write('Unrelated talk');
      outsider.reply(name, 'theirs');
      chat.person('U0BOB').reply(name, 'shop');
      expect((await outcome(sessionId)).answers).toMatchObject([
        { answer: 'no', answeredBy: 'ada' },
        { answer: 'shop', answeredBy: 'bob' },
      ]);
      expect(card.chat).toBe(SLACK_CHANNEL);
    },
    { ASKFIRST_SLACK_CHANNEL: SLACK_CHANNEL, ASKFIRST_SLACK_USERS: 'ada:U0ADA,bob:U0BOB' },
  ),
);

test.concurrent(
  "Slack's dialog takes images, and stays open if a sign-in page comes in their place",
  scene(startSlack, async ({ chat, ada, ask, outcome, read }) => {
    const [first, second] = [await ask(approval('Like this?')), await ask({ text: 'And now?' })];
    const entries = { choose: ['No'], texts: ['Rather so'], images: [png(1), png(2)] };
    await fillForm(chat.ada, await ada.untilMessage('Like this?'), 'Answer with a note', entries);
    expect((await outcome(first)).answers).toMatchObject([
      { answer: 'no', note: 'Rather so', images: [{}, {}] },
    ]);
    chat.denyFiles();
    const errors = await fillForm(chat.ada, await ada.untilMessage('And now?'), 'Answer', entries);
    expect(errors.join()).toContain('Nothing was recorded');
    expect((await read(second)).answers).toEqual([]);
  }),
);

test.concurrent(
  'in Telegram each person gets a card once the bot may write to them, and the first answer closes all',
  scene(
    startTelegram,
    async ({ chat, ada, api, ask, outcome }) => {
      const sessionId = await ask(REGION);
      const hers = await ada.untilMessage('Which region?');
      await until(() => api.output.stdout.includes("can't initiate"), 'the fault');
      const bob = chat.person(1002, 'Bob');
      bob.write('/start');
      await bob.tap(await bob.untilMessage('Which region?'), 'us');
      expect((await outcome(sessionId)).answers).toMatchObject([{ answeredBy: 'bob' }]);
      expect((await untilClosed(ada, hers)).text).toContain('by bob: us');
    },
    { ASKFIRST_TELEGRAM_USERS: 'ada:1001,bob:1002' },
  ),
);
