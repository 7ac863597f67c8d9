import { setTimeout as sleep } from 'node:timers/promises';
import type { InboxSession, Outcome, PersonClient } from '@askfirst/protocol';
import { describeAnswer } from '../terminal/describe';
import type { Agent, Script } from './agent';
import type { Audience } from './audience';

const LOOK_EVERY_MS = 25;

export const SURVIVOR: Script = {
  name: 'Agent A',
  project: 'blog',
  question: 'Who may comment on a post?',
  options: ['Anyone', 'Signed-in readers'],
};

export const VICTIM: Script = {
  name: 'Agent B',
  project: 'shop',
  question: 'Which database should hold the orders?',
  options: ['PostgreSQL', 'SQLite'],
};

export interface Received {
  agent: string;
  wasKilled: boolean;
  outcome: Outcome;
}

interface Waiting {
  session: InboxSession;
  call: Promise<Outcome>;
}

/** Resolves once the agent's question is in the inbox, while its call still waits. */
async function startAsking(
  agent: Agent,
  person: PersonClient,
  { say }: Audience,
): Promise<Waiting> {
  const { name, project, question } = agent.script;
  const pid = await agent.start();
  const call = agent.ask();
  for (;;) {
    await Promise.race([call, sleep(LOOK_EVERY_MS)]);
    const session = (await person.listInbox()).sessions.find(({ client }) => client === name);
    if (!session) continue;
    say(`   ${name} (${project}, server process ${pid}) asks:\n     ${question}`);
    return { session, call };
  }
}

function describeOutcome({ status, answers: [answer], reason }: Outcome): string {
  if (!answer) return reason ? `${status} (${reason})` : status;
  return `${describeAnswer(answer)} (source: ${answer.source})`;
}

export async function tellStory(
  survivor: Agent,
  victim: Agent,
  person: PersonClient,
  audience: Audience,
): Promise<Received[]> {
  const { announce, say, answer } = audience;
  const [a, b] = [survivor.script.name, victim.script.name];

  await announce('1. Two agents ask, each through its own MCP server. Both land in one inbox.');
  const first = await startAsking(survivor, person, audience);
  const second = await startAsking(victim, person, audience);

  await announce(`2. ${b}'s server is killed while it waits, as when an editor crashes.`);
  victim.kill();
  await second.call.catch(() => undefined);
  const { length: waiting } = (await person.listInbox()).sessions;
  say(`   kill -9: its call has failed. Questions still in the inbox: ${waiting}.`);

  await announce(`3. Answer ${a}, which is still waiting.`);
  await answer(person, first.session);
  const prompt = await first.call;
  say(`   ${a} wakes with: ${describeOutcome(prompt)}`);

  await announce(`4. Answer ${b}, though nothing is listening any more.`);
  await answer(person, second.session);
  say('   It is on disk, and keeps until the agent is back.');

  await announce(`5. ${b} comes back, knows nothing of all this, and asks the same again.`);
  const pid = await victim.start();
  const late = await victim.ask();
  say(`   ${b} (new server process ${pid}) gets at once: ${describeOutcome(late)}`);

  return [
    { agent: a, wasKilled: false, outcome: prompt },
    { agent: b, wasKilled: true, outcome: late },
  ];
}
