import type {
  CallToolResult,
  ElicitRequestFormParams,
  ElicitResult,
  Tool,
} from '@modelcontextprotocol/client';
import { AGENT_KEY } from './api';
import { LAUNCHER, onCleanUp, type Sandbox } from './sandbox';

export interface AgentOptions {
  /** The 1.x client that most hosts run, or the 2.x one on the 2026-07-28 revision. */
  revision?: '2025' | '2026';
  name?: string;
  /** Makes it a client with forms. `withdrawn` aborts if the server takes the form back. */
  onForm?(
    form: ElicitRequestFormParams,
    withdrawn: AbortSignal,
  ): ElicitResult | Promise<ElicitResult>;
  roots?: string[];
}

interface CallOptions {
  timeout?: number;
  signal?: AbortSignal;
  onprogress?(progress: { progress: number }): void;
  resetTimeoutOnProgress?: boolean;
  /** The request's `_meta`. */
  meta?: Record<string, unknown>;
}

/** A real MCP client. */
export interface Agent {
  call(
    name: string,
    input?: Record<string, unknown>,
    options?: CallOptions,
  ): Promise<CallToolResult>;
  /** The first block's text. */
  text(...call: Parameters<Agent['call']>): Promise<string>;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests read results freely
  json(...call: Parameters<Agent['call']>): Promise<any>;
  listTools(): Promise<Tool[]>;
  /** Only the 2025 revision has such a notice. */
  tellOfNewRoots?(): Promise<void>;
  listPrompts(): Promise<{ name: string }[]>;
  /** The text of a prompt's first message. */
  prompt(name: string, input: Record<string, string>): Promise<string>;
  close(): Promise<void>;
}

export interface StdioAgent extends Agent {
  pid: number | null;
  stderr(): string;
  /** `kill -9` of the server. Resolves once it is gone. */
  kill(): Promise<void>;
}

type Basics = Omit<Agent, 'text' | 'json'>;

function describe({
  name = 'test-agent',
  onForm,
  roots,
}: AgentOptions): [{ name: string; version: string }, object] {
  return [
    { name, version: '1' },
    { ...(onForm && { elicitation: {} }), ...(roots && { roots: { listChanged: true } }) },
  ];
}

interface PromptClient {
  listPrompts(): Promise<{ prompts: { name: string }[] }>;
  getPrompt(params: {
    name: string;
    arguments: Record<string, string>;
  }): Promise<{ messages: { content: { type: string; text?: string } }[] }>;
}

function promptsOf(client: PromptClient): Pick<Agent, 'listPrompts' | 'prompt'> {
  return {
    listPrompts: async () => (await client.listPrompts()).prompts,
    prompt: async (name, input) =>
      (await client.getPrompt({ name, arguments: input })).messages[0]?.content.text ?? '',
  };
}

async function connect2025(transport: unknown, options: AgentOptions): Promise<Basics> {
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
  const { ElicitRequestSchema, ListRootsRequestSchema } =
    await import('@modelcontextprotocol/sdk/types.js');
  const { onForm, roots } = options;
  const [info, capabilities] = describe(options);
  const client = new Client(info, { capabilities });
  if (onForm) {
    client.setRequestHandler(ElicitRequestSchema, ({ params }, { signal }) =>
      onForm(params as ElicitRequestFormParams, signal),
    );
  }
  if (roots)
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: roots.map((uri) => ({ uri })),
    }));
  await client.connect(transport as Parameters<typeof client.connect>[0]);
  return {
    call: async (name, input, { meta, ...callOptions } = {}) =>
      (await client.callTool(
        { name, arguments: input, _meta: meta },
        undefined,
        callOptions,
      )) as CallToolResult,
    listTools: async () => (await client.listTools()).tools as Tool[],
    tellOfNewRoots: () => client.sendRootsListChanged(),
    ...promptsOf(client),
    close: () => client.close(),
  };
}

async function connect2026(transport: unknown, options: AgentOptions): Promise<Basics> {
  const { Client } = await import('@modelcontextprotocol/client');
  const { onForm, roots } = options;
  const [info, capabilities] = describe(options);
  const client = new Client(info, {
    capabilities,
    versionNegotiation: { mode: { pin: '2026-07-28' } },
  });
  if (onForm) {
    client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) =>
      onForm(params as ElicitRequestFormParams, mcpReq.signal),
    );
  }
  if (roots)
    client.setRequestHandler('roots/list', () => ({ roots: roots.map((uri) => ({ uri })) }));
  await client.connect(transport as Parameters<typeof client.connect>[0]);
  return {
    call: (name, input, { meta, ...callOptions } = {}) =>
      client.callTool({ name, arguments: input, _meta: meta }, callOptions),
    listTools: async () => (await client.listTools()).tools,
    ...promptsOf(client),
    close: () => client.close(),
  };
}

/** Over any transport of the revision's own SDK. */
export async function connectAgent(transport: unknown, options: AgentOptions = {}): Promise<Agent> {
  const basics = await (options.revision === '2026' ? connect2026 : connect2025)(
    transport,
    options,
  );
  onCleanUp(basics.close);
  const text: Agent['text'] = async (...call) => {
    const [first] = (await basics.call(...call)).content;
    return first?.type === 'text' ? first.text : '';
  };
  return { ...basics, text, json: async (...call) => JSON.parse(await text(...call)) };
}

/** Starts the built stdio server, with `args` after `mcp`. */
export async function connectStdio(
  { cwd, env, enter = [] }: Sandbox,
  { args = [], ...options }: AgentOptions & { args?: string[] } = {},
): Promise<StdioAgent> {
  const { StdioClientTransport } = await (options.revision === '2026'
    ? import('@modelcontextprotocol/client/stdio')
    : import('@modelcontextprotocol/sdk/client/stdio.js'));
  const [command = process.execPath, ...before] = [...enter, process.execPath];
  const transport = new StdioClientTransport({
    command,
    args: [...before, LAUNCHER, 'mcp', ...args],
    cwd,
    env,
    stderr: 'pipe',
  });
  let stderr = '';
  transport.stderr?.on('data', (chunk: Buffer) => (stderr += chunk));
  const agent = await connectAgent(transport, options);
  return {
    ...agent,
    pid: transport.pid,
    stderr: () => stderr,
    async kill() {
      if (transport.pid) process.kill(transport.pid, 'SIGKILL');
      await agent.close();
    },
  };
}

export async function connectHttp(
  url: string,
  {
    transport,
    key = AGENT_KEY,
    ...options
  }: AgentOptions & { transport?: 'sse'; key?: string } = {},
): Promise<Agent> {
  const Transport =
    transport === 'sse'
      ? (await import('@modelcontextprotocol/sdk/client/sse.js')).SSEClientTransport
      : options.revision === '2026'
        ? (await import('@modelcontextprotocol/client')).StreamableHTTPClientTransport
        : (await import('@modelcontextprotocol/sdk/client/streamableHttp.js'))
            .StreamableHTTPClientTransport;
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  return connectAgent(
    new Transport(new URL(`${url.replace(/\/$/, '')}/mcp`), { requestInit }),
    options,
  );
}
