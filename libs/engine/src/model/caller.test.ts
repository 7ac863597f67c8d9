import { type ModelStandIn, startModelStandIn, until } from '@askfirst/testing';
import { createEngine, type EngineOptions } from '../index';

const request = { taskDescription: 'make me a website that runs pseudocode' };
const [DEFAULT, FALLBACK] = ['openai/gpt-oss-120b', 'openai/gpt-oss-20b'];
const [LOOPS, RECURSION] = ['Should it have loops?', 'Is recursion allowed?'];
const GOOD = { questions: [LOOPS, RECURSION] };

let model: ModelStandIn;
beforeEach(async () => void (model = await startModelStandIn()));
afterEach(() => model.close());

const groq = (name?: string, options: EngineOptions = {}) =>
  createEngine({ groq: { apiKey: 'gsk_test', baseUrl: model.url, model: name }, ...options });
const compatible = (options: EngineOptions = {}) =>
  createEngine({ openAiCompatible: { baseUrl: `${model.url}/v1`, model: 'local' }, ...options });
const modelsCalled = () => model.requests.map(({ body }) => body.model);
const texts = ({ questions }) => questions.map(({ text }) => text);

describe.each([
  ['a retired model', { status: 400, code: 'model_decommissioned' }, 'retired'],
  ['an unknown model', { status: 404, code: 'model_not_found' }, 'retired or unknown'],
  ['a blocked model', { status: 403, code: 'model_permission_blocked_org' }, 'refused'],
  ['a rate limit', { status: 429, retryAfter: 30 }, 'rate limit'],
  ['a task that is too long', { status: 413 }, 'too long'],
  ['a server error', { status: 503 }, 'server error (HTTP 503)'],
  ['a stream that just ends', { text: '{"text": "Wh', end: 'cut' }, 'cut off'],
  ['a dropped connection', { end: 'reset' }, 'cut off'],
  ['an error event', { end: 'error' }, 'cut off'],
  ['a reply out of tokens', { end: 'length' }, 'cut off'],
  ['prose', { text: 'I am sorry, {user}, I cannot help.' }, 'could not be used'],
  ['an empty reply', {}, 'could not be used'],
  ['only broken questions', { ready: false, questions: [{ text: 7 }] }, 'could not be used'],
])('%s', (_, failure: any, cause) => {
  it('goes to the fallback model', async () => {
    model.script(failure, GOOD);
    const round = await groq().generate(request);
    expect(modelsCalled()).toEqual([DEFAULT, FALLBACK]);
    expect(texts(round)).toEqual(GOOD.questions);
    expect(round).toMatchObject({
      engine: 'groq',
      warnings: [expect.stringContaining(cause), `The model ${FALLBACK} took over.`],
    });
  });

  it('then goes to the planner', async () => {
    model.script(failure);
    const round = await groq().generate(request);
    expect(round).toEqual({
      ...(await createEngine().generate(request)),
      warnings: [
        expect.stringContaining(DEFAULT),
        expect.stringContaining(FALLBACK),
        'The offline planner asked instead.',
      ],
    });
  });
});

describe('a retired GROQ_MODEL', () => {
  it('gives way to the default, is named in every round, and is not tried again', async () => {
    model.script({ status: 400, code: 'model_decommissioned' }, GOOD);
    const engine = groq('mixtral-8x7b-32768');
    for (const round of [await engine.generate(request), await engine.generate(request)]) {
      expect(round.engine).toBe('groq');
      expect(round.warnings[0]).toMatch(/mixtral-8x7b-32768.*GROQ_MODEL/);
    }
    expect(modelsCalled()).toEqual(['mixtral-8x7b-32768', DEFAULT, DEFAULT]);
    expect(model.requests[0].body).not.toHaveProperty('reasoning_effort');
    expect(model.requests[1].body).toHaveProperty('reasoning_effort', 'low');
  });
});

describe('waiting and retrying', () => {
  it('leaves a rate-limited model alone for as long as it asked', async () => {
    model.script({ status: 429, retryAfter: 600 }, GOOD);
    const engine = groq();
    await engine.generate(request);
    expect((await engine.generate(request)).warnings[0]).toContain('rate limit');
    expect(modelsCalled()).toEqual([DEFAULT, FALLBACK, FALLBACK]);
  });

  it.each([{ status: 502 }, { status: 429, retryAfter: 0.1 }])(
    'tries the only model once more after %j',
    async (failure) => {
      model.script(failure, GOOD);
      expect(await compatible().generate(request)).toMatchObject({ engine: 'model', warnings: [] });
      expect(model.requests).toHaveLength(2);
    },
  );

  it.each(['silence', { holdAfter: 0 }])('gives up a stalled model (%j)', async (stall: any) => {
    model.script(stall, GOOD);
    const round = await groq(undefined, { stallMs: 2000 }).generate(request);
    expect(texts(round)).toEqual(GOOD.questions);
    expect(round.warnings[0]).toBe(`The model ${DEFAULT} timed out: it stopped sending.`);
    await until(() => model.requests[0].state === 'aborted');
  });

  it('has one deadline for all the models', async () => {
    model.script({ status: 500 }, 'silence');
    const round = await groq(undefined, { deadlineMs: 2000 }).generate(request);
    expect(round.engine).toBe('offline');
    expect(round.warnings[1]).toBe(`The model ${FALLBACK} timed out: the round's deadline passed.`);
    await until(() => model.requests[1].state === 'aborted');
  });

  it('lets the only model take until the deadline to start', async () => {
    model.script('silence');
    const round = await compatible({ stallMs: 1, deadlineMs: 300 }).generate(request);
    expect(round.warnings[0]).toContain('deadline');
  });
});

describe('a reply cut after some questions', () => {
  it('keeps them, and asks the fallback model for the rest', async () => {
    model.script({ questions: [LOOPS], end: 'reset' }, GOOD);
    expect(texts(await groq().generate(request))).toEqual([LOOPS, RECURSION]);
    expect(JSON.parse(model.requests[1].body.messages[1].content)).toMatchObject({
      alreadyAsked: [{ question: LOOPS }],
      maxQuestions: 4,
    });
  });

  it('says which questions the planner added', async () => {
    model.script({ ...GOOD, end: 'cut' });
    const round = await groq().generate(request);
    expect(round.engine).toBe('groq');
    expect(texts(round).slice(0, 2)).toEqual(GOOD.questions);
    expect(round.warnings.at(-1)).toBe('The offline planner added q3, q4, q5.');
  });
});

describe('failures that no other model would avoid', () => {
  it.each([
    [groq, 'GROQ_API_KEY'],
    [compatible, 'ASKFIRST_MODEL_KEY'],
  ])('names the rejected key’s setting, and quotes nothing (%#)', async (engine, setting) => {
    model.script({ status: 401, code: 'invalid_api_key', message: 'Bad key gsk_test of org_1' });
    const round = await engine().generate(request);
    expect(model.requests).toHaveLength(1);
    expect(round.engine).toBe('offline');
    expect(round.warnings[0]).toContain(setting);
    expect(round.warnings.join()).not.toMatch(/gsk_test|org_1/);
  });

  it('names the address’s setting, and not the address, when the server is down', async () => {
    const baseUrl = `${model.url.replace('//', '//me:hunter2@')}/v1`;
    await model.close();
    const engine = createEngine({ openAiCompatible: { baseUrl, model: 'local' } });
    const { warnings } = await engine.generate(request);
    expect(warnings[0]).toMatch(/could not be reached.*ASKFIRST_MODEL_URL/);
    expect(warnings.join()).not.toMatch(/hunter2|127\.0/);
  });
});
