// How the CLI and the stdio server reach their inbox: a store of their own, or a team's API.
import { existsSync } from 'node:fs';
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
import {
  databaseFileOf,
  HOW_TO_ANSWER_LOCALLY,
  loadProjects,
  openRuntime,
  openStore,
  type Wiring,
} from './runtime';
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

/**
 * Whether a conversation may have an open card or an untold event, or with `orEarlier` any at all.
 * It loads none of the rules, because a hook asks it at many steps of each turn.
 */
export async function mayHaveAsked(
  settings: Settings,
  id: string,
  { orEarlier }: { orEarlier: boolean },
): Promise<boolean> {
  if (settings.remote) return true;
  if (!settings.databaseUrl && !existsSync(databaseFileOf(settings))) return false;
  const store = await openStore({ ...settings, keepDays: undefined });
  try {
    if ((await store.findActive({ id })).length > 0) return true;
    return orEarlier && (await store.readLog({ id }, Number.MAX_SAFE_INTEGER)).upTo > 0;
  } finally {
    await store.close();
  }
}
