import { join } from 'node:path';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  onCleanUp,
  runAskfirst,
  startModelStandIn,
  startProgram,
  WORKSPACE,
} from '@askfirst/testing';

afterEach(cleanUp);

async function clarify(reply: any, task = 'a booking site') {
  const model = await startModelStandIn(reply);
  onCleanUp(model.close);
  const sandbox = createSandbox({ ASKFIRST_MODEL_URL: `${model.url}/v1`, ASKFIRST_MODEL: 'local' });
  const { stdout } = await runAskfirst(sandbox, task, '--no-input', '--json');
  return { ...JSON.parse(stdout), request: model.requests[0].body };
}

test("a model is sent the method and the task's open points, and no draft", async () => {
  const { request } = await clarify({ ready: true }, 'A booking site. The deposit is TBD.');
  const agent = await connectStdio(createSandbox());
  const { method } = await agent.json('generate_questions', { taskDescription: 'a shop' });
  expect(request.messages[0].content).toContain(method);
  expect(JSON.parse(request.messages[1].content)).toEqual({
    task: 'A booking site. The deposit is TBD.',
    openPoints: ['The deposit is TBD.'],
    knownFacts: [],
    alreadyAsked: [],
    maxQuestions: 5,
  });
});

test.each([
  '{"ready": true}',
  '{"ready": false}',
  '[]',
  '```json\n{"questions": []}\n```',
  `<think>${'Is there [anything] to ask? '.repeat(20)}</think>\n[]`,
])('a model with nothing to ask makes the task ready: %.30j', async (text) => {
  expect(await clarify({ text })).toMatchObject({
    engine: 'model',
    ready: true,
    questions: [],
    warnings: [],
  });
});

test.each(['', '<think>'])('reasoning that opens with %j is not the reply', async (opening) => {
  const reasoning = 'Let me draft.\n{"ready": true}\n{"text": "A draft?"}\nToo general.';
  const text = `${opening}${reasoning}</think>\n{"ready": false}\n{"text": "Which chairs?"}`;
  expect(await clarify({ text })).toMatchObject({
    ready: false,
    questions: [{ text: 'Which chairs?' }],
  });
});

test('reasoning that is cut off yields none of its drafts', async () => {
  const result = await clarify({ text: 'Let me draft.\n{"text": "A draft?"}\n', end: 'length' });
  expect(result.engine).toBe('offline');
  expect(JSON.stringify(result.questions)).not.toContain('A draft?');
});

const OVERFLOW = 'the request exceeds the available context size, try increasing it';
const UNLOADED = 'No models loaded. Please load a model in the developer page';
test.each([
  [{ status: 400, message: OVERFLOW }, /too long for its context.*ASKFIRST_MODEL/],
  [{ status: 500, message: OVERFLOW }, /too long for its context/],
  [{ status: 400, message: "This model's maximum context length is 4096" }, /too long/],
  [{ status: 400, message: 'Please pass a valid API key' }, /rejected the key.*ASKFIRST_MODEL_KEY/],
  [{ status: 400, message: 'API key expired. Please renew the API key.' }, /rejected the key/],
  [{ status: 400, message: UNLOADED }, /not loaded.*ASKFIRST_MODEL/],
  [{ status: 404, code: 'model_not_found', message: UNLOADED }, /not loaded/],
  [{ status: 429, code: 'insufficient_quota' }, /ASKFIRST_MODEL_KEY is out of credit/],
])('the warning for %j names the real cause', async (reply, cause) => {
  const { engine, warnings } = await clarify(reply);
  expect(engine).toBe('offline');
  expect(warnings[0]).toMatch(cause);
});

test.each([
  ['{ openaiCompatible: { baseUrl: "http://localhost/v1", model: "m" } }', 'openaiCompatible'],
  ['{ groq: { apiKey: "key", baseURL: "http://localhost" } }', 'baseURL'],
])('the built engine refuses the misspelt option in %s', async (options, name) => {
  const engine = JSON.stringify(join(WORKSPACE, 'dist/libs/engine/index.js'));
  const script = `(await import(${engine})).createEngine(${options})`;
  const args = ['--input-type=module', '-e', script];
  const { stderr } = await startProgram(createSandbox(), process.execPath, args).finished;
  expect(stderr).toContain(`has no field ${name}`);
});
