// Requests made from the served OpenAPI document, valid and broken, against both stores.
import {
  AGENT_KEY,
  type Api,
  cleanUp,
  connectStdio,
  createSandbox,
  findPostgres,
  INBOX_KEY,
  onCleanUp,
  startApi,
  startPostgres,
} from '@askfirst/testing';
import fc from 'fast-check';
import { Errors } from 'typebox/schema';

afterEach(cleanUp);

const RUNS_PER_OPERATION = 60;
const KEYS: Record<string, string> = { agentKey: AGENT_KEY, inboxKey: INBOX_KEY };
const IMAGE = { mimeType: 'image/png', data: 'iVBORw0KGgoAAAAN' };
const oddText = fc.constantFrom(
  '',
  ' ',
  '\0',
  '\ud800',
  '%',
  '__proto__',
  'constructor',
  '-1',
  '1_1',
);
const anyText = fc.oneof(fc.lorem(), fc.lorem(), fc.string({ unit: 'binary' }), oddText);

type Known = Record<string, unknown[]>;

/** Values that fit the schema. `known` ones, by field name, get a request past the 404s. */
function fitting(schema: any, known: Known, name = ''): fc.Arbitrary<unknown> {
  if (known[name]) return fc.constantFrom(...known[name]);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((one: any) => fitting(one, known)));
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {});
      return fc.record(
        Object.fromEntries(fields.map(([key, field]) => [key, fitting(field, known, key)])),
        { requiredKeys: schema.required ?? [] },
      );
    }
    case 'array':
      return fc.array(fitting(schema.items, known), { minLength: schema.minItems, maxLength: 2 });
    case 'integer':
    case 'number':
      return fc
        .maxSafeNat()
        .map((n) => schema.minimum + (n % (schema.maximum - schema.minimum + 1)));
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    default:
      return anyText;
  }
}

/** The value, with one part of it left out or replaced by anything. */
function broken(value: any): fc.Arbitrary<unknown> {
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), oddText, fc.constant(undefined));
  if (typeof value !== 'object' || !value || Object.keys(value).length === 0) return anything;
  const inside = fc
    .constantFrom(...Object.keys(value))
    .chain((key) =>
      broken(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part })),
    );
  return fc.oneof(inside, inside, inside, anything);
}

function requestsFor({ parameters = [], requestBody }: any, known: Known) {
  const valid = fitting(
    {
      type: 'object',
      properties: {
        ...Object.fromEntries(parameters.map(({ name, schema }: any) => [name, schema])),
        ...(requestBody && { body: requestBody.content['application/json'].schema }),
      },
      required: [
        ...(requestBody ? ['body'] : []),
        ...parameters.flatMap(({ name, required }: any) => (required ? name : [])),
      ],
    },
    known,
  );
  const cutAt = fc.oneof({ weight: 9, arbitrary: fc.constant(undefined) }, fc.nat(40));
  return fc.tuple(fc.oneof(valid, valid.chain(broken)), cutAt);
}

async function makeKnown(api: Api, inProject: string): Promise<Known> {
  const kinds = ['text', 'multi', 'confirm'];
  const questions = kinds.map((kind) => ({ text: `${kind}?`, kind, options: ['yes', 'no'] }));
  const sessionId: string[] = [];
  for (let round = 0; round < 3; round += 1) {
    sessionId.push((await api.agent('/api/ask', { questions })).body.sessionId);
    sessionId.push((await api.agent('/api/generate', { taskDescription: 'a' })).body.sessionId);
  }
  const answers = [{ questionId: 'q1', answer: 'yes', images: [IMAGE] }];
  const { body } = await api.person('/inbox/answers', { sessionId: sessionId[0], answers });
  const { decisions } = (await api.person(`/inbox/sessions/${inProject}/decisions`)).body;
  return {
    sessionId: [...sessionId, inProject],
    id: decisions.map(({ id }: any) => id),
    questionId: ['q1', 'q2', 'q3'],
    imageId: [body.answers[0].images[0].id],
    images: [[IMAGE], [], [{ ...IMAGE, mimeType: 'image/gif' }]],
    seconds: [0, 0.001],
    start: [...sessionId, '_'],
    part: ['questions', 'answers/q1', 'summary'],
    project: [null, 'shop', { id: '0'.repeat(32), name: 'shop' }],
    roomBytes: [0, 1000],
    seq: [0, 1],
    // Mostly left out, since the two fit only each other and one kind of question.
    dialog: [undefined, undefined, undefined, { kind: 'question', key: 'k' }],
    permission: [undefined, undefined, undefined, { tool: 'Bash', input: {} }],
  };
}

async function send(api: Api, route: string, method: string, operation: any, [values, cutAt]: any) {
  const { body, ...parameters } = Object(values);
  // A valid wait would take its time.
  for (const holder of [body, body?.request, parameters]) {
    const waitsByDefault = holder === body && /\/(wait|client\/ask)$/.test(route);
    if (
      holder?.seconds > 0.01 ||
      (waitsByDefault && typeof body === 'object' && body && body.seconds === undefined)
    )
      holder.seconds = 0;
  }
  const encode = (value: unknown) =>
    encodeURIComponent(
      Buffer.from(typeof value === 'string' ? value : `${JSON.stringify(value)}`).toString(),
    );
  const path = route.replace(/{(\w+)}/g, (_, name) => encode(parameters[name]));
  const query = (operation.parameters ?? [])
    .filter((one: any) => one.in === 'query' && parameters[one.name] !== undefined)
    .map(({ name }: any) => `${name}=${encode(parameters[name])}`);
  const [scheme = ''] = Object.keys(operation.security?.[0] ?? {});
  return fetch(`${api.url}${path}?${query.join('&')}`, {
    method,
    headers: { authorization: `Bearer ${KEYS[scheme]}`, 'content-type': 'application/json' },
    body: method === 'post' ? JSON.stringify(body)?.slice(0, cutAt) : undefined,
  });
}

async function faultsOf(response: Response, { responses }: any): Promise<unknown[]> {
  const { status, headers } = response;
  const type = headers.get('content-type')?.split(';')[0] ?? '';
  const content = (responses[status] ?? responses[`${status}`[0] + 'XX'])?.content ?? {};
  const described = content[type] ?? content[type.replace(/\/.*/, '/*')];
  if (status >= 500 || !described) return [`${status} ${type}`, await response.text()];
  if (type === 'application/json') return Errors(described.schema, await response.json())[1];
  await response.body?.cancel();
  return [];
}

const stores = {
  SQLite: async () => ({}),
  ...(findPostgres() && {
    async PostgreSQL() {
      const postgres = await startPostgres();
      onCleanUp(postgres.remove);
      return { ASKFIRST_DATABASE_URL: await postgres.createDatabase() };
    },
  }),
};

test.each(Object.entries(stores))(
  'on %s no request gets a 500, and every reply fits its schema',
  async (_name, settings) => {
    const sandbox = createSandbox(
      { ...(await settings()), ASKFIRST_RATE_LIMIT: '0' },
      { '.askfirst/decisions.yaml': 'decisions: [{topic: a, answer: b}, {topic: c, answer: d}]' },
    );
    const api = await startApi(sandbox);
    const agent = await connectStdio(sandbox);
    const { paths } = (await api.agent('/openapi.json')).body;
    expect(Object.keys(paths).length).toBeGreaterThan(15);
    for (const [route, operations] of Object.entries<any>(paths)) {
      for (const [method, operation] of Object.entries<any>(operations)) {
        const inProject = await agent.json('ask_questions', {
          mode: 'later',
          questions: ['Which?'],
        });
        const requests = requestsFor(operation, await makeKnown(api, inProject.sessionId));
        const hasInput = operation.parameters ?? operation.requestBody;
        const statuses = new Set<number>();
        for (const request of fc.sample(requests, {
          seed: 6,
          numRuns: hasInput ? RUNS_PER_OPERATION : 1,
        })) {
          const response = await send(api, route, method, operation, request);
          statuses.add(response.status);
          const faults = await faultsOf(response, operation);
          expect({ route, request, faults }).toEqual({ route, request, faults: [] });
        }
        expect([route, ...statuses]).toContain(200);
      }
    }
  },
  240_000,
);
