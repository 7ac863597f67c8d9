// How the CLI and the stdio server reach their inbox: a store of their own, or a team's API.
import {
  AskfirstError,
  messageOf,
  type PersonClient,
  type RoundOrder,
  type SessionReader,
} from '@askfirst/protocol';
import { type AgentInProject, type Clients, loadClients, Turn } from '@askfirst/sessions';
import { SERVER } from './definitions';
import { readMachineId } from './machine-id';
import { followProxy } from './proxy';
import {
  HOW_TO_ANSWER_LOCALLY,
  loadProjects,
  openRuntime,
  type Runtime,
  type Wiring,
} from './runtime';
import { hasChannels, type Remote, type Settings } from './settings';

/** With a server, reading `agent` or `person` throws if that one's key is not set. */
export interface Access extends Clients {
  /** The person's client if there is one, because an agent's read spends answers. */
  reader: SessionReader;
  hasPerson: boolean;
  /** Only a store of its own has a local page, and channels. */
  runtime?: Runtime;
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
      followProxy(settings),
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
  let starting = Promise.resolve();
  const startRelay = (): void => {
    starting = starting
      .then(async () => (await import('./channels/detached-relay')).startRelay(runtime, settings))
      .catch((error) => console.error(`askfirst: the relay did not start: ${messageOf(error)}`));
  };
  const { howToAnswer, onProgress } = options;
  const onQuestionsWait = hasChannels(settings) ? startRelay : undefined;
  const runtime = await openRuntime(settings, { howToAnswer, onProgress, onQuestionsWait });
  const { agent, person } = runtime;
  const close = (): Promise<void> => starting.then(runtime.close);
  return { agent, person, reader: person, hasPerson: true, runtime, close };
}
