import { cleanUp, createSandbox, startApi, until } from '@askfirst/testing';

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
