import { cleanUp, until } from '@askfirst/testing';
import { jest } from '@jest/globals';
import { AT_ONCE, connection, HOUR, namedChat, openClients, question } from '../clients.fixture';

const PORT = question('Which port?');
const DEPLOY = question('Deploy?', { kind: 'confirm' });

afterEach(async () => {
  jest.restoreAllMocks();
  await cleanUp();
});

function advanceClock(milliseconds: number) {
  const now = jest.isMockFunction(Date.now) ? Date.now.getMockImplementation()! : Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => now() + milliseconds);
}

/** A call that waits with no limit, once it has begun to. */
async function startCall(agent: any, request: any, chat: any, more = {}) {
  const leave = new AbortController();
  let sessionId = '';
  const onWaiting = (id: string) => (sessionId = id);
  const outcome = agent.ask(request, chat, { signal: leave.signal, onWaiting, ...more });
  outcome.catch(() => undefined);
  await until(() => sessionId);
  return { sessionId, outcome, cancel: () => leave.abort(new Error('cancelled')) };
}

test('an answer through another connection to the store wakes a call', async () => {
  const { agent, file } = await openClients();
  const { sessionId, outcome } = await startCall(agent, PORT, connection());
  await (await openClients(file)).answer(sessionId, '3000');
  expect(await outcome).toMatchObject({ status: 'answered', answers: [{ answer: '3000' }] });
});

test('a repeat joins, collects the late answer, and thereby spends it', async () => {
  const { agent, person, answer, notified } = await openClients();
  const chat = connection();
  const { sessionId } = await agent.ask(DEPLOY, chat, AT_ONCE);
  expect(await agent.ask(DEPLOY, chat, AT_ONCE)).toMatchObject({
    sessionId,
    status: 'pending',
  });
  expect((await answer(sessionId, 'yes')).collected).toBe(false);
  expect(await agent.ask(DEPLOY, chat, AT_ONCE)).toMatchObject({
    sessionId,
    status: 'answered',
  });
  expect((await person.read(sessionId)).collected).toBe(true);
  expect(notified).toHaveLength(1);
  expect(await agent.ask(DEPLOY, chat, AT_ONCE)).toMatchObject({
    status: 'pending',
    answers: [],
  });
});

test('a repeat that comes right behind a cancellation joins', async () => {
  const { agent } = await openClients();
  const chat = connection();
  const { sessionId, cancel } = await startCall(agent, PORT, chat);
  cancel();
  expect((await agent.ask(PORT, chat, AT_ONCE)).sessionId).toBe(sessionId);
});

test.each([
  ['another live chat', connection, false, connection(), PORT, false],
  ['the successor of a dead process', connection, true, connection(), PORT, true],
  ['that successor, for a confirm', connection, true, connection(), DEPLOY, false],
  [
    'a successor with another client',
    connection,
    true,
    connection({ client: 'other' }),
    PORT,
    false,
  ],
  [
    'a successor in another project',
    connection,
    true,
    connection({ projectLabel: 'other' }),
    PORT,
    false,
  ],
  ['a caller with no conversation', connection, true, { client: 'agent' }, PORT, false],
  ['the successor of a named chat, which may come back', namedChat, true, namedChat(), PORT, false],
])('an answer and %s', async (_who, first, isKilled, second, request, joins) => {
  const { agent, answer, killAsker } = await openClients();
  const { sessionId } = await agent.ask(request, first(), AT_ONCE);
  await answer(sessionId, 'yes');
  if (isKilled) await killAsker(sessionId);
  expect((await agent.ask(request, second, AT_ONCE)).sessionId === sessionId).toBe(joins);
});

test('a closed connection counts as gone until it is back', async () => {
  const { agent } = await openClients();
  const chat = connection();
  const { sessionId } = await agent.ask(PORT, chat, AT_ONCE);
  await agent.setConnected(false, chat);
  await agent.setConnected(true, chat);
  expect((await agent.ask(PORT, connection(), AT_ONCE)).sessionId).not.toBe(sessionId);
  await agent.setConnected(false, chat);
  expect((await agent.ask(PORT, connection(), AT_ONCE)).sessionId).toBe(sessionId);
});

test('a waiting call keeps a repeat out, until it is 55 seconds old', async () => {
  const { agent, answer } = await openClients();
  const chat = connection();
  const first = await startCall(agent, PORT, chat);
  const second = await startCall(agent, PORT, chat);
  expect(second.sessionId).not.toBe(first.sessionId);

  advanceClock(56_000);
  const third = await startCall(agent, PORT, chat);
  expect(third.sessionId).toBe(first.sessionId);
  expect((await first.outcome).status).toBe('pending');
  await answer(first.sessionId, '3000');
  expect((await third.outcome).answers).toMatchObject([{ answer: '3000' }]);
  second.cancel();
});

test('an undelivered answer is joined for an hour, and can be fetched after', async () => {
  const { agent, answer } = await openClients();
  const chat = connection();
  const { sessionId } = await agent.ask(PORT, chat, AT_ONCE);
  await answer(sessionId, '3000');
  advanceClock(HOUR + 1000);
  expect((await agent.ask(PORT, chat, AT_ONCE)).status).toBe('pending');
  expect((await agent.wait({ sessionId }, chat, AT_ONCE)).status).toBe('answered');
});

test('a decline is reported once', async () => {
  const { agent, person } = await openClients();
  const chat = connection();
  const { sessionId } = await agent.ask(PORT, chat, AT_ONCE);
  await person.decline({ sessionId, reason: 'Not now' });
  expect(await agent.ask(PORT, chat, AT_ONCE)).toMatchObject({
    status: 'declined',
    reason: 'Not now',
  });
  expect((await agent.ask(PORT, chat, AT_ONCE)).status).toBe('pending');
});

test("anyone's read spends a yes, and only the asker's counts as received", async () => {
  const { agent, person, answer, news } = await openClients();
  const chat = connection();
  const { sessionId } = await agent.ask(DEPLOY, chat, AT_ONCE);
  await answer(sessionId, 'yes');
  await person.readContext(sessionId);
  await agent.readContext(sessionId);
  expect((await person.read(sessionId)).collected).toBe(false);
  expect((await agent.ask(DEPLOY, chat, AT_ONCE)).status).toBe('pending');
  expect((await news(chat)).updates).toMatchObject([{ sessionId, answer: 'yes', repeat: true }]);
  expect((await person.read(sessionId)).collected).toBe(true);
});

test('a pause holds a short call past its limit, and resuming gives back the time that was left', async () => {
  const { agent, person, answer } = await openClients();
  const limit = Date.now() + 20_000;
  const { sessionId, outcome } = await startCall(agent, PORT, connection(), { until: limit });
  await person.pause({ sessionId, paused: true });
  advanceClock(25_000);
  // Any change makes the call look at its limit again.
  await person.pause({ sessionId, paused: true });
  const { waiting } = await person.pause({ sessionId, paused: false });
  expect(Date.parse(waiting!.until!)).toBeGreaterThanOrEqual(limit + 25_000);
  await answer(sessionId, '3000');
  expect((await outcome).status).toBe('answered');
});

test.each([59_000, HOUR])('a pause adds nothing to a limit of %d ms', async (limitMs) => {
  const { agent, person } = await openClients();
  const until = Date.now() + limitMs;
  const { sessionId, outcome } = await startCall(agent, PORT, connection(), { until });
  await person.pause({ sessionId, paused: true });
  advanceClock(30_000);
  expect(Date.parse((await person.pause({ sessionId, paused: false })).waiting!.until!)).toBe(
    until,
  );
  advanceClock(limitMs);
  await person.pause({ sessionId, paused: true });
  expect(await outcome).toMatchObject({ status: 'pending', sessionId });
});
