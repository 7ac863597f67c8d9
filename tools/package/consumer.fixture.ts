/** A user's program, with lines that must not compile. */
export const CONSUMER = `import { createAgentClient, createPersonClient } from 'askfirst/client';
  import { createEngine } from 'askfirst/engine';
  import * as projects from 'askfirst/project';
  import type { AgentClient, Outcome, Question } from 'askfirst/protocol';
  import { briefOf, type Clients, createClients, inProject } from 'askfirst/sessions';
  import { openSqliteStore } from 'askfirst/store';
  export async function use(url: string, key: string) {
    const store = await openSqliteStore('own.db');
    const agent: AgentClient = createClients({ store, engine: createEngine(), projects }).agent;
    const outcome: Outcome = await agent.ask({ questions: [{ text: 'Which?' }] });
    const session = await store.get(outcome.sessionId);
    const remote: Clients = {
      agent: inProject(createAgentClient({ url, key }), { projects }),
      person: createPersonClient({ url, key }),
    };
    // @ts-expect-error The store's type is a real one.
    createClients({ store: {}, engine: createEngine() });
    // @ts-expect-error So is the engine's.
    createClients({ store, engine: {} });
    // @ts-expect-error And the project reader's.
    inProject(agent, { projects: {} });
    // @ts-expect-error And a request's.
    createEngine().generate({ task: 'a shop' });
    const { facts } = await projects.readFacts('.');
    const round = await createEngine().generate({ taskDescription: 'a shop', facts });
    const questions: Question[] = round.questions;
    const total: number = await store.count();
    return [questions, total, remote, session && briefOf(session)];
  }`;
