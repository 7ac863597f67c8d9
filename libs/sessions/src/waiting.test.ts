import { cleanUp, until } from '@askfirst/testing';
import { jest } from '@jest/globals';
import { deadAgent, HOUR, liveAgent, openService, question } from './service.fixture';

const PORT = question('Which port?');
const DEPLOY = question('Deploy?', { kind: 'confirm' });
const AT_ONCE = { until: 0 };

afterEach(async () => {
  jest.restoreAllMocks();
  await cleanUp();
});

function advanceClock(milliseconds: number) {
  const now = jest.isMockFunction(Date.now) ? Date.now.getMockImplementation()! : Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => now() + milliseconds);
}

/** A call that waits with no limit, once it has begun to. */
async function startCall(sessions: any, request: any, agent: any, more = {}) {
  const leave = new AbortController();
  let sessionId = '';
  const onWaiting = (session: any) => (sessionId = session.sessionId);
  const outcome = sessions.ask(request, agent, { signal: leave.signal, onWaiting, ...more });
  outcome.catch(() => undefined);
  await until(() => sessionId);
  return { sessionId, outcome, cancel: () => leave.abort(new Error('cancelled')) };
}

test('an answer through another connection to the store wakes a call', async () => {
  const { sessions, file } = await openService();
  const { sessionId, outcome } = await startCall(sessions, PORT, liveAgent());
  await (await openService(file)).answer(sessionId, '3000');
  expect(await outcome).toMatchObject({ status: 'answered', answers: [{ answer: '3000' }] });
});

test('a repeat joins, collects the late answer, and thereby spends it', async () => {
  const { sessions, answer, notified } = await openService();
  const agent = liveAgent();
  const { sessionId } = await sessions.ask(DEPLOY, agent, AT_ONCE);
  expect(await sessions.ask(DEPLOY, agent, AT_ONCE)).toMatchObject({
    sessionId,
    status: 'pending',
  });
  expect((await answer(sessionId, 'yes')).collected).toBe(false);
  expect(await sessions.ask(DEPLOY, agent, AT_ONCE)).toMatchObject({
    sessionId,
    status: 'answered',
  });
  expect((await sessions.readInboxSession(sessionId)).collected).toBe(true);
  expect(notified).toEqual([sessionId]);
  expect(await sessions.ask(DEPLOY, agent, AT_ONCE)).toMatchObject({
    status: 'pending',
    answers: [],
  });
});

test('a repeat that comes right behind a cancellation joins', async () => {
  const { sessions } = await openService();
  const agent = liveAgent();
  const { sessionId, cancel } = await startCall(sessions, PORT, agent);
  cancel();
  expect((await sessions.ask(PORT, agent, AT_ONCE)).sessionId).toBe(sessionId);
});

test.each([
  ['another live agent', liveAgent, () => liveAgent(), PORT, false],
  ['the successor of a dead agent', deadAgent, () => liveAgent(), PORT, true],
  ['that successor, for a confirm', deadAgent, () => liveAgent(), DEPLOY, false],
  ['a successor with another client', deadAgent, () => liveAgent({ client: 'other' }), PORT, false],
  [
    'a successor in another project',
    deadAgent,
    () => liveAgent({ projectLabel: 'other' }),
    PORT,
    false,
  ],
  ['a caller with no connection', deadAgent, () => ({ client: 'agent' }), PORT, false],
])('an answer and %s', async (_who, first, second, request, joins) => {
  const { sessions, answer } = await openService();
  const { sessionId } = await sessions.ask(request, first(), AT_ONCE);
  await answer(sessionId, 'yes');
  expect((await sessions.ask(request, second(), AT_ONCE)).sessionId === sessionId).toBe(joins);
});

test('a closed connection counts as gone until it is back', async () => {
  const { sessions } = await openService();
  const agent = liveAgent();
  const { sessionId } = await sessions.ask(PORT, agent, AT_ONCE);
  await sessions.setConnected(agent.asker.id, false);
  await sessions.setConnected(agent.asker.id, true);
  expect((await sessions.ask(PORT, liveAgent(), AT_ONCE)).sessionId).not.toBe(sessionId);
  await sessions.setConnected(agent.asker.id, false);
  expect((await sessions.ask(PORT, liveAgent(), AT_ONCE)).sessionId).toBe(sessionId);
});

test('a waiting call keeps a repeat out, until it is 55 seconds old', async () => {
  const { sessions, answer } = await openService();
  const agent = liveAgent();
  const first = await startCall(sessions, PORT, agent);
  const second = await startCall(sessions, PORT, agent);
  expect(second.sessionId).not.toBe(first.sessionId);

  advanceClock(56_000);
  const third = await startCall(sessions, PORT, agent);
  expect(third.sessionId).toBe(first.sessionId);
  expect((await first.outcome).status).toBe('pending');
  await answer(first.sessionId, '3000');
  expect((await third.outcome).answers).toMatchObject([{ answer: '3000' }]);
  second.cancel();
});

test('an undelivered answer is joined for an hour, and can be fetched after', async () => {
  const { sessions, answer } = await openService();
  const agent = liveAgent();
  const { sessionId } = await sessions.ask(PORT, agent, AT_ONCE);
  await answer(sessionId, '3000');
  advanceClock(HOUR + 1000);
  expect((await sessions.ask(PORT, agent, AT_ONCE)).status).toBe('pending');
  expect((await sessions.wait(sessionId, agent, AT_ONCE)).status).toBe('answered');
});

test('a decline is reported once', async () => {
  const { sessions } = await openService();
  const agent = liveAgent();
  const { sessionId } = await sessions.ask(PORT, agent, AT_ONCE);
  await sessions.decline({ sessionId, reason: 'Not now' });
  expect(await sessions.ask(PORT, agent, AT_ONCE)).toMatchObject({
    status: 'declined',
    reason: 'Not now',
  });
  expect((await sessions.ask(PORT, agent, AT_ONCE)).status).toBe('pending');
});

test("the asker's own read spends a yes; another agent's or a dashboard's does not", async () => {
  const { sessions, answer } = await openService();
  const agent = liveAgent();
  const { sessionId } = await sessions.ask(DEPLOY, agent, AT_ONCE);
  await answer(sessionId, 'yes');
  await sessions.wait(sessionId, liveAgent(), AT_ONCE);
  await sessions.readContext(sessionId, {});
  expect((await sessions.readInboxSession(sessionId)).collected).toBe(false);
  await sessions.readContext(sessionId, agent);
  expect((await sessions.ask(DEPLOY, agent, AT_ONCE)).status).toBe('pending');
});

test('a pause holds a short call past its limit, and resuming gives back the time that was left', async () => {
  const { sessions, answer } = await openService();
  const limit = Date.now() + 20_000;
  const { sessionId, outcome } = await startCall(sessions, PORT, liveAgent(), { until: limit });
  await sessions.pause(sessionId, true);
  advanceClock(25_000);
  // Any change makes the call look at its limit again.
  await sessions.pause(sessionId, true);
  const { waiting } = await sessions.pause(sessionId, false);
  expect(Date.parse(waiting!.until!)).toBeGreaterThanOrEqual(limit + 25_000);
  await answer(sessionId, '3000');
  expect((await outcome).status).toBe('answered');
});

test.each([59_000, HOUR])('a pause adds nothing to a limit of %d ms', async (limitMs) => {
  const { sessions } = await openService();
  const until = Date.now() + limitMs;
  const { sessionId, outcome } = await startCall(sessions, PORT, liveAgent(), { until });
  await sessions.pause(sessionId, true);
  advanceClock(30_000);
  expect(Date.parse((await sessions.pause(sessionId, false)).waiting!.until!)).toBe(until);
  advanceClock(limitMs);
  await sessions.pause(sessionId, true);
  expect(await outcome).toMatchObject({ status: 'pending', sessionId });
});
