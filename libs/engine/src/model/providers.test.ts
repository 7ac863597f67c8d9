import { type ModelStandIn, startModelStandIn } from '@askfirst/testing';
import { type Complete, createEngine } from '../index';

const request = { taskDescription: 'make me a website that runs pseudocode' };
const LINE = '{"text": "Should it have loops?", "options": ["Yes", "No"]}\n';

describe('an OpenAI-compatible server', () => {
  let model: ModelStandIn;
  const environment = process.env;
  beforeEach(async () => void (model = await startModelStandIn({ text: LINE })));
  afterEach(() => {
    process.env = environment;
    return model.close();
  });

  it('gets a plain request, and nothing from Groq’s settings or the environment', async () => {
    process.env = {
      ...environment,
      GROQ_API_KEY: 'gsk_secret',
      GROQ_BASE_URL: `${model.url}/elsewhere`,
      GROQ_CUSTOM_HEADERS: 'X-Team: secret',
    };
    const round = await createEngine({
      openAiCompatible: { baseUrl: `${model.url}/v1/`, model: 'local' },
      groq: { apiKey: 'gsk_secret', baseUrl: model.url },
    }).generate(request);

    const [{ path, headers, body }] = model.requests;
    expect(round).toMatchObject({ engine: 'model', warnings: [] });
    expect(path).toBe('/v1/chat/completions');
    expect(Object.keys(body).sort()).toEqual(['messages', 'model', 'stream']);
    expect(headers).not.toHaveProperty('authorization');
    expect(JSON.stringify(headers)).not.toContain('secret');
  });

  it.each([
    ['', 'sk-1', 'Bearer sk-1'],
    ['me:p%40ss@', undefined, `Basic ${btoa('me:p@ss')}`],
  ])('signs in with its own key or the address’s login (%#)', async (login, apiKey, expected) => {
    const baseUrl = `${model.url.replace('//', `//${login}`)}/v1`;
    await createEngine({ openAiCompatible: { baseUrl, model: 'local', apiKey } }).generate(request);
    expect(model.requests[0].headers.authorization).toBe(expected);
  });

  it('points at the address when it lacks /v1', async () => {
    const engine = createEngine({ openAiCompatible: { baseUrl: model.url, model: 'local' } });
    expect((await engine.generate(request)).warnings[0]).toMatch(/404.*ASKFIRST_MODEL_URL/);
  });
});

describe('the embedder’s own model', () => {
  const ask = (complete: Complete, deadlineMs?: number) =>
    createEngine({ complete, deadlineMs }).generate(request);

  it('gets the messages, and its questions are validated', async () => {
    const round = await ask(async function* (messages) {
      expect(messages.map(({ role }) => role)).toEqual(['system', 'user']);
      yield* `{"text": ""}\n${LINE}${LINE}`;
    });
    expect(round).toMatchObject({ engine: 'model', warnings: [], questions: [{ id: 'q1' }] });
  });

  it('falls back when it throws, without passing on what it said', async () => {
    const round = await ask(() => {
      throw new Error('key sk-1 is wrong');
    });
    expect(round).toMatchObject({
      engine: 'offline',
      warnings: ['The model failed with an error.', 'The offline planner asked instead.'],
    });
  });

  it('is left behind at the deadline even if it ignores its signal', async () => {
    let given: AbortSignal | undefined;
    const round = await ask(async function* (_, { signal }) {
      given = signal;
      yield LINE;
      await new Promise(() => undefined);
    }, 200);
    expect(round.questions).toHaveLength(5);
    expect(round.warnings[0]).toContain('deadline');
    expect(given?.aborted).toBe(true);
  });

  it.each(['', 'la '.repeat(100), '{"a":[', LINE, 7])(
    'is stopped when it writes for ever (%#)',
    async (piece: any) => {
      const round = await ask(async function* () {
        for (;;) yield piece;
      });
      expect(round.warnings[0]).toContain('could not be used');
    },
  );

  it.each(['[]', '```json\n[ ]\n```', '{"questions": []}', '{"ready": true}'])(
    'may end a follow-up with %j',
    async (reply) => {
      const { questions: asked } = await createEngine().generate(request);
      const engine = createEngine({
        complete: async function* () {
          yield* reply;
        },
      });
      expect(await engine.generate({ ...request, asked })).toMatchObject({
        engine: 'model',
        questions: [],
        warnings: [],
      });
    },
  );
});
