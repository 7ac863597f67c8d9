// How the CLI and the stdio server reach their inbox: a store of their own, or a team's API.
import {
  AskfirstError,
  type PersonClient,
  type RoundOrder,
  type SessionReader,
} from '@askfirst/protocol';
import { type AgentInProject, type Clients, loadClients, Turn } from '@askfirst/sessions';
import type { Store } from '@askfirst/store';
import { SERVER } from './definitions';
import { readMachineId } from './machine-id';
import { HOW_TO_ANSWER_LOCALLY, loadProjects, openRuntime, type Wiring } from './runtime';
import type { Remote, Settings } from './settings';

/** With a server, reading `agent` or `person` throws if that one's key is not set. */
export interface Access extends Clients {
  /** The person's client if there is one, because an agent's read spends answers. */
  reader: SessionReader;
  hasPerson: boolean;
  /** Only a store of its own has a local page. */
  store?: Store;
  close(): Promise<void>;
}

export interface AccessOptions extends Partial<Pick<Wiring, 'howToAnswer' | 'onProgress'>> {
  onUnreachable?(error: AskfirstError): void;
}

/** Of the team's page. */
export function inboxAddressOf({ remote }: Settings): string {
  return `${remote?.url.replace(/\/+$/, '')}/inbox`;
}

export function howToAnswer(settings: Settings): string {
  return settings.remote
    ? `The person answers at ${inboxAddressOf(settings)}.`
    : HOW_TO_ANSWER_LOCALLY;
}

function missingKey({ name }: { name: string }, whose: string): never {
  throw new AskfirstError(
    'bad_setting',
    `${name} must be set, because ASKFIRST_SERVER is and this needs ${whose} key`,
  );
}

/** The server's engine writes the questions, so a coding CLI that was named for that is not used. */
function warningOfAgent(agent: AgentInProject, name: string): AgentInProject {
  const warned = (order: RoundOrder): RoundOrder => ({
    ...order,
    warnings: [`${name} did not write these questions: with ASKFIRST_SERVER, the server does.`],
  });
  return {
    ...agent,
    generate: (order, ...rest) => agent.generate(warned(order), ...rest),
    streamQuestions: (order, ...rest) => agent.streamQuestions(warned(order), ...rest),
  };
}

async function connect(
  settings: Settings,
  { url, agentKey, inboxKey }: Remote,
  { onUnreachable }: AccessOptions,
): Promise<Access> {
  const [{ createAgentClient, createPersonClient }, { inProject }, projects, machineId] =
    await Promise.all([
      import('@askfirst/client'),
      loadClients(),
      loadProjects(),
      readMachineId(settings.home),
    ]);
  const plain = agentKey
    ? inProject(createAgentClient({ url, key: agentKey, onUnreachable }), { projects, machineId })
    : undefined;
  const agent = plain && settings.agent ? warningOfAgent(plain, settings.agent) : plain;
  const person = inboxKey ? createPersonClient({ url, key: inboxKey, onUnreachable }) : undefined;
  return {
    get agent(): AgentInProject {
      return agent ?? missingKey(SERVER.agentKeys, "an agent's");
    },
    get person(): PersonClient {
      return person ?? missingKey(SERVER.inboxKeys, "a person's");
    },
    get reader(): SessionReader {
      return person ?? agent ?? missingKey(SERVER.agentKeys, "an agent's");
    },
    hasPerson: person !== undefined,
    close: Turn.allTold,
  };
}

export async function openAccess(settings: Settings, options: AccessOptions = {}): Promise<Access> {
  if (settings.remote) return connect(settings, settings.remote, options);
  const { agent, person, store, close } = await openRuntime(settings, options);
  return { agent, person, reader: person, hasPerson: true, store, close };
}
