// A service that fails, repeats itself or refuses the token.
import {
  cleanUp,
  runAskfirst,
  startApi,
  startSlack,
  startTelegram,
  until,
} from '@askfirst/testing';
import {
  agentOf,
  approval,
  expectGoodManners,
  isSlack,
  scene,
  SERVICES,
  untilClosed,
} from './chats.fixture';
import { answer } from './databases.fixture';

afterAll(cleanUp);

describe.each(SERVICES)('%s', (name, start) => {
  test.concurrent(
    'after an outage the open questions arrive, and so does what was written meanwhile',
    scene(start, async ({ chat, ada, api, ask, outcome }) => {
      const [replied, closed] = [await ask({ text: 'Replied?' }), await ask({ text: 'Closed?' })];
      const cards = [await ada.untilMessage('Replied?'), await ada.untilMessage('Closed?')];
      // Once this has come, the replies to the two posts have been read.
      ada.write('Hello');
      await ada.untilMessage('Nothing was recorded');
      chat.setDown(true);
      await until(() => chat.listeners() === 0);
      ada.reply(cards[0]!, 'meanwhile');
      await answer(api, closed, 'at the desk');
      await api.agent('/api/withdraw', { sessionId: await ask({ text: 'Taken back?' }) });
      for (const text of ['Late one?', 'Late two?']) await ask({ text });
      await until(() => api.output.stdout.includes(`${name} failed`), 'the fault');

      chat.setDown(false);
      await until(chat.listeners, 'the API to listen');
      // Slack tries an event again after a minute.
      chat.passTime(61);
      expect((await outcome(replied)).answers).toMatchObject([{ answer: 'meanwhile' }]);
      await ada.untilMessage('Late one?');
      await ada.untilMessage('Late two?');
      for (const card of cards) await untilClosed(ada, card);
      expect(ada.messages().filter(({ text }) => /Late|Taken back/.test(text))).toHaveLength(2);
    }),
  );

  test.concurrent(
    'a 429 is waited out',
    scene(start, async ({ chat, ada, ask }) => {
      chat.throttleNext(4);
      await ask({ text: 'First?' }, { text: 'Second?' });
      await ada.untilMessage('Second?');
      expect(ada.messages()).toHaveLength(2);
      expect(chat.calls.filter(({ refusal }) => refusal)).toHaveLength(1);
    }),
  );

  test.concurrent(
    'a card whose sending seemed to fail takes a tap or a reply, and then loses its buttons',
    scene(start, async ({ chat, ada, ask, outcome }) => {
      for (const text of ['Tapped?', 'Replied to?']) {
        chat.loseNextReply();
        const sessionId = await ask(approval(text));
        const copies = () => ada.messages().filter((message) => message.text.includes(text));
        const first = await until(() => copies()[0], 'a card');
        // A later card shows that the first has been dealt with.
        await ask({ text: `After ${text.length}?` });
        await ada.untilMessage(`After ${text.length}?`);
        if (text === 'Tapped?') await ada.tap(first, 'Yes');
        else ada.reply(first, 'yes');
        expect((await outcome(sessionId)).answers).toMatchObject([{ answer: 'yes' }]);
        for (const card of copies()) await untilClosed(ada, card);
      }
    }),
  );

  test.concurrent(
    'updates that come again after a restart are recorded once',
    scene(start, async ({ chat, ada, api, sandbox, ask, outcome }) => {
      const sessionId = await ask({ text: 'Which name?' }, approval('Deploy?'), { text: 'Last?' });
      const [named, deploy] = [await ada.untilMessage('name?'), await ada.untilMessage('Deploy?')];
      const last = await ada.untilMessage('Last?');
      ada.reply(named, 'shop');
      ada.reply(named, 'Lower case, please');
      ada.reply(deploy, 'Only staging');
      expect((await outcome(sessionId)).messages).toHaveLength(1);
      await ada.untilMessage('Kept as a note');
      await api.stop();
      await until(() => chat.listeners() === 0);

      const next = await startApi(sandbox);
      await until(chat.listeners, 'the API to listen');
      chat.replay();
      // Slack's repeats are then ahead of what follows.
      ada.reply(last, 'done');
      await untilClosed(ada, last);
      await ada.tap(deploy, 'Yes');
      await untilClosed(ada, deploy);
      const { answers, messages } = await agentOf(next).read(sessionId);
      expect(messages).toMatchObject([{ text: 'Lower case, please' }]);
      expect(answers.map(({ answer, note }) => [answer, note]).sort()).toEqual([
        ['done', undefined],
        ['shop', undefined],
        ['yes', 'Only staging'],
      ]);
      await next.stop();
    }),
  );

  test.concurrent(
    'a token that is revoked is named in the log and by doctor, and is itself nowhere',
    scene(start, async ({ chat, api, sandbox, ask }) => {
      chat.revokeTokens();
      if (isSlack(chat)) chat.disconnect('refresh_requested');
      const sessionId = await ask({ text: 'Which name?' });
      await until(() => /ASKFIRST_\w+_TOKEN was refused/.test(api.output.stdout), 'the fault');
      const doctor = await runAskfirst(sandbox, 'doctor');
      expect(doctor.stdout).toMatch(/ASKFIRST_\w+_TOKEN was refused/);
      const result = await api.agent('/api/wait', { sessionId, seconds: 0 });
      expect(result.body.status).toBe('pending');
      expectGoodManners(chat, JSON.stringify([doctor, result.body]));
    }),
  );
});

test.concurrent(
  'Telegram: ids that start again are read, and a card that was removed comes back when it changes',
  scene(startTelegram, async ({ chat, ada, ask, outcome }) => {
    const sessionId = await ask(approval('Deploy?'));
    const card = await ada.untilMessage('Deploy?');
    ada.write('Hello');
    await ada.untilMessage('Nothing was recorded');
    chat.restartIds();
    chat.ada.remove(card);
    ada.reply(card, 'Only staging');
    await ada.tap(await ada.untilMessage('Deploy?', 'Yes'), 'Yes');
    expect((await outcome(sessionId)).answers).toMatchObject([{ note: 'Only staging' }]);
  }),
);

test.concurrent(
  'Telegram: a person who blocked the bot gets the open questions after unblocking it',
  scene(startTelegram, async ({ chat, ada, api, ask }) => {
    chat.ada.setBlocked(true);
    await ask({ text: 'Which name?' });
    await until(() => api.output.stdout.includes('blocked by the user'), 'the fault');
    chat.ada.setBlocked(false);
    await ada.untilMessage('Which name?');
  }),
);

test.concurrent(
  'Slack: the socket is opened again after each kind of disconnect',
  scene(startSlack, async ({ chat, ada, ask, outcome }) => {
    const reasons = [
      'warning',
      'refresh_requested',
      'link_disabled',
      'too_many_websockets',
    ] as const;
    for (const reason of reasons) {
      const sessionId = await ask(approval(`After ${reason}?`));
      chat.disconnect(reason);
      await until(chat.listeners, 'a new socket');
      await ada.tap(await ada.untilMessage(`After ${reason}?`), 'Yes');
      expect((await outcome(sessionId)).status).toBe('answered');
      expect(chat.listeners()).toBe(1);
    }
  }),
);

test.concurrent(
  "Telegram: another program's webhook is named and left alone, and polling goes on without it",
  scene(startTelegram, async ({ chat, api, sandbox }) => {
    chat.setWebhook('https://other.test/hook');
    await until(() => api.output.stdout.includes('webhook is active'), 'the fault');
    expect((await runAskfirst(sandbox, 'doctor')).stdout).toContain('webhook');
    chat.setWebhook('');
    await until(chat.listeners, 'the API to listen');
  }),
);
