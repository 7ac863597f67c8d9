import { join } from 'node:path';
import {
  AGENT_KEY,
  cleanUp,
  createSandbox,
  findProgram,
  startApi,
  startProgram,
  until,
  WORKSPACE,
} from '@askfirst/testing';

afterEach(cleanUp);

const needing = (...programs: string[]) =>
  programs.every((name) => findProgram(name)) ? test : test.skip;

async function runExample(program: string, file: string, personAnswers?: string) {
  const api = await startApi(createSandbox());
  const sandbox = createSandbox({ ASKFIRST_URL: api.url, MCP_API_KEY: AGENT_KEY });
  const example = startProgram(sandbox, program, [join(WORKSPACE, 'examples', file)]);
  if (personAnswers) {
    const { sessionId } = await until(
      async () => (await api.person('/inbox/sessions')).body.sessions[0],
    );
    await api.person('/inbox/answers', {
      sessionId,
      answers: [{ questionId: 'q1', answer: personAnswers }],
    });
  }
  const { code, stdout, stderr } = await example.finished;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

needing('curl', 'jq')('curl', async () => {
  expect(await runExample('sh', 'curl.sh')).toMatch(
    /^q1\. .*"answered":1.*Answered by an agent: Staff decide/s,
  );
});

test('JavaScript', async () => {
  expect(await runExample(process.execPath, 'javascript.mjs', 'PostgreSQL')).toContain(
    'answered PostgreSQL',
  );
});

needing('python3')('Python', async () => {
  expect(await runExample('python3', 'python.py', 'Staff decide')).toContain(
    'Answered by a person: Staff decide',
  );
});
