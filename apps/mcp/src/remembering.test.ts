import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanUp,
  connectStdio,
  createSandbox,
  onCleanUp,
  runAskfirst,
  startApi,
  startModelStandIn,
  startWebhookListener,
  untilWaiting,
} from '@askfirst/testing';

afterEach(cleanUp);

async function project(files = {}) {
  const sandbox = createSandbox({}, files);
  const [agent, api] = await Promise.all([connectStdio(sandbox), startApi(sandbox)]);
  const ask = (question: object) =>
    agent.json('ask_questions', { mode: 'later', questions: [question] });
  const remember = async (question: object, answer: unknown, more = {}) => {
    const { sessionId } = await ask(question);
    const answers = [{ questionId: 'q1', answer, remember: true, ...more }];
    const { body } = await api.person('/inbox/answers', { sessionId, answers });
    // Until the agent has the answer, the same question would count as a retry.
    await agent.call('wait_for_answers', { sessionId });
    return body;
  };
  const recalled = async (question: object) => (await ask(question)).answers[0]?.answer;
  return { sandbox, agent, api, ask, remember, recalled };
}

test('a sign, a flag, a path or code makes another question; spacing and plain case do not', async () => {
  const { remember, recalled } = await project();
  for (const [first, other] of [
    ['What about rows where `status != "paid"`?', 'What about rows where `status = "paid"`?'],
    ['What does a limit of -1 mean?', 'What does a limit of 1 mean?'],
    ['What should -v print?', 'What should -V print?'],
    ['What goes in src/App?', 'What goes in src/app?'],
    ['Who reads `Users`?', 'Who reads `users`?'],
    ['Which compiler for C++?', 'Which compiler for C#?'],
    ['What happens when age < 18?', 'What happens when age > 18?'],
  ]) {
    await remember({ text: first }, 'As before');
    expect([other, await recalled({ text: other })]).toEqual([other, undefined]);
    const alike = ` ${first!.replace(/^W/, 'w').replace(' ', '  ').replace(/\?$/, '')}`;
    expect([alike, await recalled({ text: alike })]).toEqual([alike, 'As before']);
  }
});

test('the same words with other details are another question, and the details stay out of the file', async () => {
  const { sandbox, agent, remember, recalled } = await project();
  const about = (details?: string) => ({
    text: 'What should I do with these files?',
    options: ['Delete them', 'Keep them'],
    details,
  });
  await remember(about('tmp/a.log'), 'Delete them');
  expect(await recalled(about('backups/prod.sql'))).toBeUndefined();
  expect(await recalled(about())).toBeUndefined();
  await remember(about('notes.md'), 'Keep them');
  expect(await recalled(about('tmp/a.log'))).toBe('Delete them');
  expect(await recalled(about('notes.md'))).toBe('Keep them');
  expect(readFileSync(join(sandbox.cwd, '.askfirst/decisions.yaml'), 'utf8')).not.toContain(
    'a.log',
  );
  const round = await agent.json('generate_questions', { taskDescription: 'Tidy the files' });
  expect(JSON.stringify([round.known, round.decisions])).not.toContain('Delete them');
});

test('a yes to ask_clarification is asked for again', async () => {
  const { sandbox, agent } = await project();
  const input = { prompt: 'Drop the staging database?', choices: ['Yes', 'No'] };
  for (const answer of ['Yes', 'No']) {
    const call = agent.json('ask_clarification', input);
    const [session] = await untilWaiting(sandbox);
    expect(session!.rememberable).toEqual([]);
    const run = await runAskfirst(
      sandbox,
      'answer',
      session!.sessionId,
      'q1',
      answer,
      '--remember',
    );
    expect(run.stderr).toContain('not remembered');
    expect(await call).toMatchObject({ answer });
  }
});

test('nothing that reads as an approval is kept, or used from a file', async () => {
  const file = 'decisions: [{question: Deploy to production?, answer: "Yes"}]';
  const { remember, recalled } = await project({ '.askfirst/decisions.yaml': file });
  expect(await recalled({ text: 'Deploy to production?' })).toBeUndefined();
  for (const [question, answer] of [
    [{ text: 'The migration is ready.', options: ['Approve', 'Reject'] }, 'Approve'],
    [{ text: 'Force-push main', options: ['Push it', 'Cancel'] }, 'Push it'],
    [{ text: 'Should I drop the table?' }, 'Drop it'],
    [{ text: 'Wipe the cache?' }, 'ok, go ahead'],
    [{ text: 'Datenbank löschen?', options: ['Ja', 'Nein'], topic: 'db' }, 'Ja'],
  ] as const) {
    const { warnings } = await remember(question, answer);
    expect([answer, ...warnings]).toEqual([answer, expect.stringContaining('not remembered')]);
    expect(await recalled(question)).toBeUndefined();
  }
});

test('own words answer the question that they were for, and no other on its topic', async () => {
  const { remember, recalled } = await project();
  const question = { text: 'Which queue?', options: ['Redis', 'SQS'], topic: 'queue' };
  await remember(question, 'NATS');
  expect(await recalled(question)).toBe('NATS');
  expect(await recalled({ ...question, text: 'Which broker for mail?' })).toBeUndefined();
});

test('"You decide" is not kept, and the reply says so', async () => {
  const { remember } = await project();
  const { warnings } = await remember({ text: 'Which font?' }, null, { delegated: true });
  expect(warnings).toEqual([expect.stringContaining('no answer to keep')]);
});

test('a person lists the decision that answered, and forgets it', async () => {
  const { api, ask, remember, recalled } = await project();
  await remember({ text: 'Which port for the API?', topic: 'port' }, '3000');
  await remember({ text: 'Which font?' }, 'Inter');
  const { sessionId } = await ask({ text: 'Which port for the docs?', topic: 'port' });
  const { decisions } = (await api.person(`/inbox/sessions/${sessionId}/decisions`)).body;
  expect(decisions).toMatchObject([
    { answer: 'Inter', questionIds: [] },
    { topic: 'port', answer: '3000', questionIds: ['q1'] },
  ]);
  const request = { sessionId, id: decisions[1].id };
  expect((await api.agent('/inbox/forget', request)).status).toBe(401);
  expect((await api.person('/inbox/forget', request)).body.decisions).toEqual([decisions[0]]);
  expect((await api.person('/inbox/forget', request)).status).toBe(404);
  expect(await recalled({ text: 'Which port for mail?', topic: 'port' })).toBeUndefined();
});

test('a credential reaches its agent, and neither the file nor a model', async () => {
  const model = await startModelStandIn({ ready: true });
  onCleanUp(model.close);
  const [earlier, key] = [`ghp_${'aB3'.repeat(12)}`, `gsk_${'Zq8w'.repeat(13)}`];
  const file = `decisions:\n  - { topic: github, answer: ${earlier} }\n`;
  const sandbox = createSandbox(
    { ASKFIRST_MODEL_URL: `${model.url}/v1`, ASKFIRST_MODEL: 'local' },
    { '.askfirst/decisions.yaml': file },
  );
  const agent = await connectStdio(sandbox);
  const task = { taskDescription: 'Add summaries' };
  const round = await agent.json('generate_questions', task);
  expect(round.warnings).toContainEqual(expect.stringContaining('looks like a credential'));
  const { sessionId } = round;
  const { open } = await agent.json('ask_questions', {
    sessionId,
    mode: 'later',
    questions: ['What does the provider need?'],
  });
  const run = await runAskfirst(sandbox, 'answer', sessionId, open[0], key, '--remember');
  expect(run.stderr).toContain('looks like a credential');
  expect(await agent.text('wait_for_answers', { sessionId })).toContain(key);
  await agent.call('generate_questions', { ...task, sessionId, followUp: true });

  const sent = JSON.stringify([round, model.requests]);
  expect(sent).toContain('What does the provider need?');
  expect(sent).not.toMatch(/ghp_|gsk_/);
  expect(readFileSync(join(sandbox.cwd, '.askfirst/decisions.yaml'), 'utf8')).toBe(file);
});

test('a credential that an agent quotes goes to neither a model nor the webhook', async () => {
  const [model, webhook] = [await startModelStandIn({ ready: true }), await startWebhookListener()];
  onCleanUp(model.close);
  const [password, key] = ['correct horse battery staple', `ghp_${'aB3'.repeat(12)}`];
  const sandbox = createSandbox({
    ASKFIRST_MODEL_URL: `${model.url}/v1`,
    ASKFIRST_MODEL: 'local',
    ASKFIRST_WEBHOOK_URL: webhook.url,
  });
  const agent = await connectStdio(sandbox);
  const task = { taskDescription: `Add summaries, with ${key}` };
  const { sessionId } = await agent.json('generate_questions', task);
  const ask = async (text: string) =>
    (await agent.json('ask_questions', { sessionId, mode: 'later', questions: [text] })).open.at(
      -1,
    );
  const answer = async (text: string, reply: string) =>
    (await runAskfirst(sandbox, 'answer', sessionId, await ask(text), reply, '--remember')).stderr;

  expect(await answer('What is the admin password?', password)).toContain('like a credential');
  expect(await answer('Which login for staging?', `root, ${password}`)).toContain(
    'like a credential',
  );
  await ask(`Where do ${password} and ${key} go?`);
  await agent.call('generate_questions', { ...task, sessionId, followUp: true });
  const brief = (await runAskfirst(sandbox, 'show', sessionId)).stdout;
  expect(brief).toContain(password);
  await runAskfirst(sandbox, 'clarify', '--no-input', brief);

  expect(model.requests).toHaveLength(3);
  for (const sent of [model.requests, await webhook.untilPosts(3)].map((it) =>
    JSON.stringify(it),
  )) {
    expect(sent).toContain('Where do (a credential) and (a credential) go?');
    expect(sent).not.toMatch(/ghp_|horse/);
  }
});
