import { setTimeout as sleep } from 'node:timers/promises';
import type { InboxSession, Outcome, PersonClient } from '@askfirst/protocol';
import { describeAnswer } from '../terminal/describe';
import { Agent, type Asking } from './agent';
import type { Audience } from './audience';
import type { Stage } from './stage';

const LOOK_EVERY_MS = 25;

const VAGUE_TASK = 'add comments to my blog';
const OWN_QUESTION: Asking = {
  questions: [
    { text: 'Which database should hold the orders?', options: ['PostgreSQL', 'SQLite'] },
  ],
};
const COMMAND = 'npm run migrate -- --drop old_orders';
const SEARCH = ['sessions', '--search', 'orders'];

interface Scene {
  stage: Stage;
  person: PersonClient;
  audience: Audience;
}

interface Received {
  agent: string;
  wasKilled: boolean;
  outcome: Outcome;
}

interface Story {
  agents: Received[];
  /** What the hook told the client; null if it left the client's own prompt. */
  permission: string | null;
}

/** The card that a call puts into the empty inbox. The call still waits. */
async function cardOf(call: Promise<unknown>, person: PersonClient): Promise<InboxSession> {
  for (;;) {
    const hasEnded = await Promise.race([call.then(() => true), sleep(LOOK_EVERY_MS, false)]);
    if (hasEnded) throw new Error("The demo's agent went on without asking");
    const [session] = (await person.listInbox()).sessions;
    if (session) return session;
  }
}

function describeOutcome({ status, answers: [answer], reason }: Outcome): string {
  if (!answer) return reason ? `${status} (${reason})` : status;
  return `${describeAnswer(answer)} (source: ${answer.source})`;
}

async function clarifyTask(agent: Agent, { person, audience }: Scene): Promise<Received> {
  const { announce, say, answer } = audience;
  await announce('1. A vague task becomes the few questions that matter.');
  say(`   ${agent.name} (server process ${await agent.start()}) is told: "${VAGUE_TASK}".`);
  const { sessionId, questions } = await agent.clarify(VAGUE_TASK);
  for (const { text } of questions) say(`   - ${text}`);

  await announce('2. It asks you the first, and waits.');
  const first = questions.slice(0, 1).map(({ text, options }) => ({ text, options }));
  const call = agent.ask({ sessionId, questions: first });
  await answer(person, await cardOf(call, person));
  const outcome = await call;
  say(`   ${agent.name} wakes with: ${describeOutcome(outcome)}`);
  return { agent: agent.name, wasKilled: false, outcome };
}

async function outliveCrash(agent: Agent, { person, audience }: Scene): Promise<Received> {
  const { announce, say, answer } = audience;
  await announce('3. Another agent asks, and dies while it waits. Answer it all the same.');
  const pid = await agent.start();
  const call = agent.ask(OWN_QUESTION);
  const card = await cardOf(call, person);
  agent.kill();
  await call.catch(() => undefined);
  say(`   ${agent.name} (server process ${pid}) got kill -9. Its question stays open.`);
  await answer(person, await person.read(card.sessionId));

  await announce('4. It comes back and asks the same again, and you are not asked twice.');
  const successor = await agent.start();
  const outcome = await agent.ask(OWN_QUESTION);
  say(`   ${agent.name} (server process ${successor}) gets at once: ${describeOutcome(outcome)}`);
  return { agent: agent.name, wasKilled: true, outcome };
}

async function decidePermission(agent: Agent, { person, audience }: Scene): Promise<string | null> {
  const { announce, say, answer } = audience;
  await announce("5. It stops at a permission prompt, which Claude Code's hook brings here too.");
  say('   The demo runs no command, whatever you say.');
  const call = agent.askPermission(COMMAND);
  await answer(person, await cardOf(call, person));
  const behavior = (await call)?.behavior ?? null;
  say(`   The hook tells the client: ${behavior ?? 'nothing, so its own prompt stays'}`);
  return behavior;
}

async function searchRecord({ stage, audience }: Scene): Promise<void> {
  await audience.announce('6. All of it stays on record, for you and your agents to search.');
  const found = await stage.run(SEARCH);
  for (const line of [`$ askfirst ${SEARCH.join(' ')}`, ...found.trimEnd().split('\n')])
    audience.say(`   ${line}`);
}

export async function tellStory(scene: Scene): Promise<Story> {
  const blog = new Agent('Agent A', 'blog', scene.stage);
  const shop = new Agent('Agent B', 'shop', scene.stage);
  const agents = [await clarifyTask(blog, scene), await outliveCrash(shop, scene)];
  const permission = await decidePermission(shop, scene);
  await searchRecord(scene);
  return { agents, permission };
}
