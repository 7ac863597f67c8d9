// What takes minutes by the services' rates and the lease's time. The tests idle side by side.
import { openPostgresStore, openSqliteStore } from '@askfirst/store';
import {
  type ChatService,
  cleanUp,
  connectStdio,
  createSandbox,
  onCleanUp,
  readWholeInbox,
  runAskfirst,
  type Sandbox,
  startApi,
  startSlack,
  startTelegram,
  until,
} from '@askfirst/testing';
import { agentOf, approval, expectGoodManners, scene, untilClosed } from './chats.fixture';
import { bothDatabases, fileOf, withSettings } from './databases.fixture';

afterAll(cleanUp);

const databases = new Map(bothDatabases(afterAll));
const LEASES = ['lease:telegram:4242', 'lease:slack:A0APP'];
const LONGEST_MS = 400_000;

async function startBoth() {
  const chats: ChatService[] = [await startTelegram(), await startSlack()];
  return { chats, env: Object.assign({}, ...chats.map(({ env }) => env)) };
}

function openStoreOf(sandbox: Sandbox) {
  const url = sandbox.env.ASKFIRST_DATABASE_URL;
  return url ? openPostgresStore(url) : openSqliteStore(fileOf(sandbox));
}

test.concurrent(
  'of a burst of 200 questions, each that is still open arrives once, within the rate limits',
  async () => {
    const { chats, env } = await startBoth();
    const api = await startApi(createSandbox(env));
    const { ask, outcome } = agentOf(api);
    const texts = Array.from({ length: 200 }, (_, number) => `Burst ${number}?`);
    const ids: string[] = [];
    for (const text of texts) ids.push(await ask(approval(text)));
    for (const sessionId of ids.slice(180, 190)) await api.agent('/api/withdraw', { sessionId });
    const open = [...texts.slice(0, 180), ...texts.slice(190)];

    await Promise.all(
      chats.map(async (chat, place) => {
        const { ada } = chat;
        const card = await ada.untilMessage(texts[place]!);
        await ada.tap(card, 'Yes');
        expect((await outcome(ids[place]!)).status).toBe('answered');
        await untilClosed(ada, card);
        // The person is answered before the queue has ended.
        expect(ada.messages().length).toBeLessThan(180);
        for (const text of open.slice(2)) await ada.untilMessage(text);
        const sent = ada.messages().map(({ text }) => /Burst \d+\?/.exec(text)?.[0]);
        expect(sent.filter((text) => !texts.slice(0, 2).includes(text!))).toEqual(open.slice(2));
        expect(chat.calls.filter(({ refusal }) => refusal)).toEqual([]);
        expectGoodManners(chat);
      }),
    );
  },
  LONGEST_MS,
);

test.concurrent(
  "sixty cards that close at once are edited within Slack's 50 a minute",
  scene(startSlack, async ({ ada, api, ask }) => {
    const ids = [];
    for (let number = 0; number < 60; number++) ids.push(await ask(approval(`Card ${number}?`)));
    for (const number of ids.keys()) await ada.untilMessage(`Card ${number}?`);
    for (const sessionId of ids) await api.agent('/api/withdraw', { sessionId });
    for (let closed = 1; closed <= ids.length; closed++)
      await until(() => ada.messages().filter(({ buttons }) => !buttons.length).length >= closed);
  }),
  LONGEST_MS,
);

const takeovers = [
  ['killed', 'sqlite'],
  ['frozen', 'sqlite'],
  ['killed', 'postgres'],
].filter(([, database]) => databases.has(database!));

test.concurrent.each(takeovers)(
  'of three stdio servers and an API one holds each channel, and another once it is %s (%s)',
  async (fate, database) => {
    const { chats, env } = await startBoth();
    const slack = chats[1]!;
    const empty = (await databases.get(database!)!()).sandbox;
    const sandbox = withSettings(empty, { ...env, ASKFIRST_SURFACE: 'inbox' });
    // The first to start takes both channels, and asks nothing, so no answer dies with it.
    const holder = await connectStdio(sandbox);
    await holder.call('list_sessions');
    for (const chat of chats) await until(chat.listeners, 'the holder to listen');
    const agents = [await connectStdio(sandbox), await connectStdio(sandbox)];
    const api = await startApi(sandbox);
    const store = await openStoreOf(sandbox);
    const readLeases = () => Promise.all(LEASES.map((name) => store.readValue(name) as any));

    const questions = (asker: string) => chats.map((_, at) => ({ text: `${asker} asks ${at}?` }));
    const { ask, outcome, read } = agentOf(api);
    const ids = [await ask(...questions('Agent 0'))];
    for (const [index, agent] of agents.entries()) {
      const request = { questions: questions(`Agent ${index + 1}`), mode: 'later' };
      ids.push((await agent.json('ask_questions', request)).sessionId);
    }
    for (const { ada } of chats) await until(() => ada.messages().length === 6, 'the cards');
    // Once this is answered, the holder has recorded the last card.
    for (const { ada } of chats) ada.write('Hello');
    for (const { ada } of chats) await ada.untilMessage('Nothing was recorded');
    expect(await readLeases()).toMatchObject(LEASES.map(() => ({ process: { pid: holder.pid } })));
    for (const chat of chats) expectGoodManners(chat);
    expect(slack.listeners()).toBe(1);

    process.kill(holder.pid!, fate === 'killed' ? 'SIGKILL' : 'SIGSTOP');
    if (fate === 'frozen') onCleanUp(holder.kill);
    const reply = async (asker: number) => {
      for (const [at, { ada }] of chats.entries())
        ada.reply(await ada.untilMessage(`Agent ${asker} asks ${at}?`), `For ${asker} from ${at}`);
    };
    await reply(0);
    // The lease's own time, not this machine's speed, is what must be within 30 seconds.
    for (const { expiresAt } of await readLeases())
      expect(expiresAt - Date.now()).toBeLessThan(25_000);
    const isTakenOver = async () =>
      (await readLeases()).every((lease) => lease.process && lease.process.pid !== holder.pid);
    await until(isTakenOver, 'the takeover');
    await reply(1);
    await until(() => slack.listeners() === (fate === 'killed' ? 1 : 2), 'the new socket');
    // It wakes with updates that the new holder also gets.
    if (fate === 'frozen') process.kill(holder.pid!, 'SIGCONT');
    await reply(2);
    await until(() => slack.listeners() === 1, 'one socket');
    await until(async () => {
      // Slack tries an event again after one minute, and after five.
      slack.passTime(60);
      return (await readWholeInbox(api.person)).every(({ open }) => open.length === 0);
    }, 'the answers');

    const results = await Promise.all([
      outcome(ids[0]!),
      ...agents.map((agent, index) =>
        agent.json('wait_for_answers', { sessionId: ids[index + 1] }),
      ),
    ]);
    for (const [asker, { answers }] of results.entries())
      expect(answers).toMatchObject(chats.map((_, at) => ({ answer: `For ${asker} from ${at}` })));
    for (const { ada } of chats) {
      const cards = ada.messages().filter(({ text }) => text.includes(' asks '));
      expect(cards).toHaveLength(6);
      for (const card of cards) await untilClosed(ada, card);
    }
    for (const id of ids) expect(await read(id)).toMatchObject({ messages: [], replaced: [] });
    for (const chat of chats) {
      // The new holder's poll ends the one that the frozen process left open.
      const others = chat.violations.filter(
        (one) => fate === 'killed' || !one.includes('Conflict'),
      );
      expectGoodManners({ ...chat, violations: others }, ...agents.map(({ stderr }) => stderr()));
    }
    await Promise.all([
      store.close(),
      api.stop(),
      ...[holder, ...agents].map(({ close }) => close()),
    ]);
  },
  LONGEST_MS,
);

test.concurrent(
  'through a minute of 409s one loop backs off, shows the fault, and then recovers',
  scene(startTelegram, async ({ chat, ada, api, sandbox, ask, outcome }) => {
    const sessionId = await ask({ text: 'Which name?' });
    const card = await ada.untilMessage('Which name?');
    const conflicts = () =>
      chat.calls.filter(({ refusal }) => refusal?.includes('Conflict')).length;
    chat.setRival(true);
    const since = Date.now();
    await until(conflicts, 'a conflict');
    ada.reply(card, 'shop');
    while (Date.now() - since < 60_000) {
      const seen = conflicts();
      await until(() => conflicts() > seen, 'another try');
    }
    expect(conflicts()).toBeLessThanOrEqual(10);
    expect(api.output.stdout.match(/terminated by other getUpdates/g)).toHaveLength(1);
    expect((await runAskfirst(sandbox, 'doctor')).stdout).toContain('other getUpdates');

    chat.setRival(false);
    expect((await outcome(sessionId)).answers).toMatchObject([{ answer: 'shop' }]);
  }),
  LONGEST_MS,
);

test.concurrent(
  'a question that a form shows goes to the chats after 30 seconds, and any other at once',
  async () => {
    const { chats, env } = await startBoth();
    const sandbox = createSandbox(env);
    let forms = 0;
    const agent = await connectStdio(sandbox, {
      onForm: ({ message, requestedSchema }) => {
        forms++;
        const [field] = Object.keys(requestedSchema.properties);
        return message.includes('At the desk?')
          ? { action: 'accept', content: { [field!]: 'here' } }
          : new Promise(() => undefined);
      },
    });
    await agent.call('ask_questions', { questions: [{ text: 'At the desk?' }] });
    const askedAt = Date.now();
    const result = agent.json('ask_questions', { questions: [approval('In a form?')] });
    await until(() => forms === 2, 'the form');
    await runAskfirst(sandbox, 'ask', 'Shown nowhere?', '-t', '0.01');

    for (const { ada } of chats) {
      await ada.untilMessage('In a form?');
      expect(Date.now() - askedAt).toBeGreaterThanOrEqual(30_000);
      const [first, ...rest] = ada.messages();
      expect([first!.text, rest.length]).toEqual([expect.stringContaining('Shown nowhere?'), 1]);
    }
    const [{ ada }] = chats as [ChatService];
    await ada.tap(await ada.untilMessage('In a form?'), 'Yes');
    expect((await result).answers).toMatchObject([{ answer: 'yes', answeredBy: 'ada' }]);
  },
  LONGEST_MS,
);
