import { execFileSync } from 'node:child_process';
import { cleanUp, createSandbox, findProgram, startApi, until } from '@askfirst/testing';

afterEach(cleanUp);

const WRITERS = 64;

test.each([1, 4])(
  'kill -9 of %i on one file, under 64 writers, ten times over, loses no acknowledged answer',
  async (processes) => {
    const sandbox = createSandbox();
    const startAll = () => Promise.all(Array.from({ length: processes }, () => startApi(sandbox)));
    let apis = await startAll();
    const sessionIds: string[] = await Promise.all(
      Array.from(
        { length: WRITERS },
        async () =>
          (await apis[0]!.agent('/api/generate', { taskDescription: 'a shop' })).body.sessionId,
      ),
    );
    // Each writer counts up, so what is stored must be at least what was acknowledged.
    const acknowledged = sessionIds.map(() => 0);
    let written = 0;

    for (let round = 0; round < 10; round += 1) {
      const writers = sessionIds.map(async (sessionId, writer) => {
        for (;;) {
          const count = ++written;
          const body = { sessionId, questionId: 'q1', answer: String(count) };
          const reply = await apis[writer % processes]!.agent('/api/answer', body).catch(
            () => undefined,
          );
          if (!reply) return;
          expect(reply.status).toBe(200);
          acknowledged[writer] = count;
        }
      });
      const target = written + 3 * WRITERS + 17 * round;
      await until(() => written > target);
      await Promise.all([...apis.map(({ stop }) => stop('SIGKILL')), ...writers]);

      apis = await startAll();
      const contexts = await Promise.all(
        sessionIds.map((sessionId) => apis[0]!.agent(`/api/context/${sessionId}`)),
      );
      contexts.forEach(({ body }, writer) =>
        expect(Number(body.responses.q1 ?? 0)).toBeGreaterThanOrEqual(acknowledged[writer]!),
      );
    }
    expect(Math.min(...acknowledged)).toBeGreaterThan(0);
  },
  300_000,
);

// A limit on the size of its files stands in for a full disk, which only root could mount.
(findProgram('prlimit') ? test : test.skip)(
  'a write that the disk refuses gets 503 and is not kept, and the API recovers by itself',
  async () => {
    const api = await startApi(createSandbox());
    const { sessionId } = (await api.agent('/api/generate', { taskDescription: 'a shop' })).body;
    const limitFiles = (bytes: string) =>
      execFileSync('prlimit', [`--pid=${api.child.pid}`, `--fsize=${bytes}:`]);
    const answer = (questionId: string) =>
      api.agent('/api/answer', { sessionId, questionId, answer: 'mine' });

    limitFiles('0');
    expect(await answer('q1')).toMatchObject({ status: 503, body: { code: 'store_unavailable' } });
    limitFiles('unlimited');
    expect((await answer('q2')).status).toBe(200);
    expect((await api.agent(`/api/context/${sessionId}`)).body.responses).toEqual({ q2: 'mine' });
  },
);
