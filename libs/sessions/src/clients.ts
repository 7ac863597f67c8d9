// The two clients over a store. `@askfirst/protocol` documents their methods.
import type { AgentClient, PersonClient } from '@askfirst/protocol';
import { answerAsAgent, answerAsPerson } from './answering/answering';
import { readAway, setAway } from './answering/away';
import { decline } from './answering/declining';
import { deleteSession } from './answering/deleting';
import { readImage } from './answering/images';
import { tell } from './answering/telling';
import { ask } from './asking/asking';
import { assume } from './asking/assuming';
import { generate, streamQuestions } from './asking/generating';
import { withdraw } from './asking/withdrawing';
import { audited } from './audit';
import { pause } from './delivery/calls';
import { setConnected } from './delivery/conversations';
import { readEvents } from './delivery/log';
import { look } from './delivery/looking';
import { acknowledge, takeNews } from './delivery/news';
import { readPart } from './delivery/parts';
import { wait } from './delivery/waiting';
import { type AgentInProject, inProject } from './in-project';
import { collectContext, findSessionId, listSessions, viewContext } from './reading/context';
import { listHistory, listInbox, outlineInbox, readInboxSession } from './reading/inbox';
import { recallStored } from './remembering/in-store';
import { forget, listDecisions } from './remembering/listing';
import { standingOf } from './remembering/telling';
import type { Arrival } from './transfer';
import type { Actor, Dependencies } from './types';
import { walledIn } from './wall';

const DRAFT_KEPT_MS = 60 * 60 * 1000;

export interface Clients {
  agent: AgentInProject;
  person: PersonClient;
}

export interface LocalClients extends Clients {
  /** For a request with a key: what it does is audited, and an agent sees only its name's sessions. */
  actingAs(actor: Actor): Clients;
  /** Stores a session file's content. One with no project on this machine joins `adoptingDir`'s. */
  importSession(content: unknown, adoptingDir?: string): Promise<Arrival>;
}

export type ClientOptions = Pick<Dependencies, 'store' | 'engine'> &
  Partial<Omit<Dependencies, 'keyName'>>;

function agentClient(deps: Dependencies): AgentClient {
  return {
    generate: (order, caller = {}, options) => generate(deps, order, caller, options),
    streamQuestions: (order, caller = {}, options) => streamQuestions(deps, order, caller, options),
    answer: (request) => answerAsAgent(deps, request),
    assume: (sessionId) => assume(deps, sessionId),
    ask: (request, caller = {}, options = {}) => ask(deps, request, caller, options),
    wait: (request, caller = {}, options = {}) => wait(deps, request, caller, options),
    withdraw: (request, caller = {}) => withdraw(deps, request, caller),
    readContext: (sessionId, caller = {}) => collectContext(deps, sessionId, caller),
    readPart: (request, caller = {}) => readPart(deps, request, caller),
    readImage: (sessionId, imageId) => readImage(deps, sessionId, imageId),
    listSessions: (page = {}, caller = {}) => listSessions(deps, page, caller),
    findSessionId: (start) => findSessionId(deps, start),
    takeNews: (request, caller, options = {}) => takeNews(deps, request, caller, options),
    acknowledge: (acknowledgement, caller) => acknowledge(deps, acknowledgement, caller),
    readEvents: (request, caller, options = {}) => readEvents(deps, request, caller, options),
    look: (request, caller, options = {}) => look(deps, request, caller, options),
    setConnected: (isConnected, caller) => setConnected(deps, isConnected, caller),
  };
}

function personClient(deps: Dependencies): PersonClient {
  return {
    listInbox: (page = {}) => listInbox(deps, page),
    outlineInbox: (page = {}) => outlineInbox(deps, page),
    listHistory: (page = {}) => listHistory(deps, page),
    listSessions: (page = {}) => listSessions(deps, page),
    findSessionId: (start) => findSessionId(deps, start),
    read: (sessionId) => readInboxSession(deps, sessionId),
    readContext: (sessionId) => viewContext(deps, sessionId),
    readImage: (sessionId, imageId) => readImage(deps, sessionId, imageId),
    watch: (listener, sessionId) => deps.store.watch(listener, sessionId),
    answer: (request) => answerAsPerson(deps, request),
    decline: (request) => decline(deps, request),
    tell: (request) => tell(deps, request),
    pause: (request) => pause(deps, request),
    delete: (sessionId) => deleteSession(deps, sessionId),
    readAway: () => readAway(deps),
    setAway: (away) => setAway(deps, away),
    listDecisions: (sessionId) => listDecisions(deps, sessionId),
    forget: (request) => forget(deps, request),
  };
}

/** A caller has a folder or a project in the store, never both. */
function agentWithDecisions(deps: Dependencies): AgentInProject {
  const agent = inProject(agentClient(deps), deps);
  return {
    ...agent,
    async standingDecisions(given) {
      const caller = await agent.locate(given);
      const stored = standingOf(await recallStored(deps, caller));
      return [...(await agent.standingDecisions(caller)), ...stored];
    },
  };
}

/** A form that an agent's key fills in is not signed with that key's name. */
function clientsOf(deps: Dependencies, actor?: Actor): Clients {
  const personsName = actor?.role === 'person' ? actor.keyName : undefined;
  return {
    agent: agentWithDecisions({ ...deps, keyName: actor?.keyName }),
    person: personClient({ ...deps, keyName: personsName }),
  };
}

function behindKey(deps: Dependencies, actor: Actor): Dependencies {
  const seen = actor.role === 'agent' ? walledIn(deps.store, actor.keyName) : deps.store;
  return { ...deps, store: audited(seen, (act) => deps.server?.acted(actor, act)) };
}

export function createClients(options: ClientOptions): LocalClients {
  const deps: Dependencies = {
    retention: { idleMs: DRAFT_KEPT_MS },
    howToAnswer: () => 'The person answers in the inbox.',
    ...options,
  };
  const byActor = new Map<string, Clients>();
  return {
    ...clientsOf(deps),
    actingAs(actor) {
      const id = `${actor.role} ${actor.keyName ?? ''}`;
      const clients = byActor.get(id) ?? clientsOf(behindKey(deps, actor), actor);
      byActor.set(id, clients);
      return clients;
    },
    // Loaded on use, so that no other command builds its schemas.
    importSession: async (content, adoptingDir) =>
      (await import('./transfer')).importSession(deps, content, adoptingDir),
  };
}
