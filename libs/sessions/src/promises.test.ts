// Random histories of agents and people, against the promises that askfirst makes.
import { cleanUp, until } from '@askfirst/testing';
import fc from 'fast-check';
import { liveAgent, openService, question } from './service.fixture';

const REQUESTS = [question('Which port?'), question('Deploy?', { kind: 'confirm' })];

const index = fc.nat(20);
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('ask'), agent: index, request: index }) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('answer'), session: index }) },
  fc.record({ kind: fc.constantFrom('time-out', 'cancel'), call: index }),
  fc.record({ kind: fc.constantFrom('updates', 'restart'), agent: index }),
  fc.record({ kind: fc.constantFrom('withdraw', 'decline'), session: index }),
);

async function play(steps: any[]) {
  const { sessions, file } = await openService();
  const surfaces = [await openService(file), await openService(file)];
  const agents = [liveAgent(), liveAgent()];
  const gone = new Set<string>();
  const ids: string[] = [];
  const owners = new Map<string, string>();
  const given = new Map<string, string>();
  const deliveries: string[] = [];
  const calls: any[] = [];
  const pick = (list: any[], position: number) => list[position % list.length];

  const touch = (sessionId: string, askerId: string) => {
    const owner = owners.get(sessionId) ?? askerId;
    // Only its own asker, or once that is gone a successor, ever gets a session.
    expect(owner === askerId || gone.has(owner)).toBe(true);
    if (owner !== askerId) expect(['yes', 'no']).not.toContain(given.get(sessionId));
    if (!owners.has(sessionId)) ids.push(sessionId);
    owners.set(sessionId, askerId);
  };
  const receive = (sessionId: string, answers: any[], askerId: string) => {
    touch(sessionId, askerId);
    for (const { answer, source } of answers) deliveries.push(`${sessionId} ${source} ${answer}`);
  };
  const endCallsOn = (sessionId: string) =>
    Promise.all(calls.filter((call) => call.sessionId === sessionId).map(({ done }) => done));

  for (const [position, next] of steps.entries()) {
    const agent = pick(agents, next.agent ?? 0);
    const sessionId = pick(ids, next.session ?? 0);
    const call = pick(calls, next.call ?? 0);
    if (next.kind === 'ask') {
      const made: any = { agent, leave: new AbortController(), limit: new AbortController() };
      const onWaiting = (session: any) =>
        touch((made.sessionId = session.sessionId), agent.asker.id);
      made.done = sessions
        .ask(pick(REQUESTS, next.request), agent, {
          signal: made.leave.signal,
          release: made.limit.signal,
          onWaiting,
        })
        .then(
          (outcome) =>
            receive((made.sessionId = outcome.sessionId), outcome.answers, agent.asker.id),
          (error) => expect(error).toBe(made.leave.signal.reason),
        );
      calls.push(made);
      await Promise.race([made.done, until(() => made.sessionId)]);
    } else if (next.kind === 'answer' && sessionId) {
      const { questions, open } = await sessions.readInboxSession(sessionId);
      const texts =
        questions[0]?.kind === 'confirm' ? ['yes', 'no'] : [`a${position}`, `b${position}`];
      const results = await Promise.allSettled(
        surfaces.map(({ answer }, which) => answer(sessionId, texts[which])),
      );
      const accepted = texts.filter((_, which) => results[which]?.status === 'fulfilled');
      if (open.length > 0) given.set(sessionId, accepted[0]!);
      expect(accepted).toEqual(texts.filter((text) => text === given.get(sessionId)));
      expect(accepted.length).toBeGreaterThanOrEqual(open.length);
      await endCallsOn(sessionId);
    } else if (next.kind === 'time-out' || next.kind === 'cancel') {
      call?.[next.kind === 'cancel' ? 'leave' : 'limit'].abort();
      await call?.done;
    } else if (next.kind === 'updates') {
      for (const update of (await sessions.takeUpdates(agent)).updates)
        receive(update.sessionId, [update], agent.asker.id);
    } else if (next.kind === 'restart') {
      const own = calls.filter((one) => one.agent === agent);
      own.forEach(({ leave }) => leave.abort());
      await Promise.all(own.map(({ done }) => done));
      await sessions.setConnected(agent.asker.id, false);
      gone.add(agent.asker.id);
      agents[agents.indexOf(agent)] = liveAgent();
    } else if (sessionId && !given.has(sessionId)) {
      const closing =
        next.kind === 'decline'
          ? sessions.decline({ sessionId })
          : sessions.withdraw({ sessionId }, {});
      await closing.catch((error) => expect(error.code).toBe('session_closed'));
      await endCallsOn(sessionId);
    }
  }
  calls.forEach(({ leave }) => leave.abort());
  await Promise.all(calls.map(({ done }) => done));

  const truths = [...given].map(([sessionId, answer]) => `${sessionId} person ${answer}`);
  // Nothing is reported that a person didn't give, and nothing twice.
  expect(truths).toEqual(expect.arrayContaining(deliveries));
  expect(new Set(deliveries).size).toBe(deliveries.length);
  // Nothing is lost: each answer is stored, and is either delivered or still marked as due.
  const reopened = await openService(file);
  for (const [sessionId, answer] of given) {
    const stored = await reopened.sessions.readInboxSession(sessionId);
    expect(stored.answers).toMatchObject([{ answer, source: 'person' }]);
    expect(stored.collected).toBe(deliveries.includes(`${sessionId} person ${answer}`));
  }
}

test("one person's answer for each question, never lost, never another asker's, never made up", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), (steps) =>
      play(steps).finally(cleanUp),
    ),
    { seed: 3, numRuns: 60 },
  );
}, 180_000);
