import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { onCleanUp } from '../sandbox';
import { until } from '../until';
import { readExchange, type Reply, type Turn } from './wire-formats';

/** A call of one of the client's own tools or, with `server`, of an MCP server's. */
interface Call {
  call: string;
  server?: string;
  input: object | string;
}

/** An HTTP error and `silence` stay, so a client's retries meet them again. */
type Move = { say: string } | Call | { status: number } | 'silence';

/** What the model does in a turn. A function can use what the model was sent, such as an id. */
export type Step = Move | ((turn: Turn) => Move);

export interface ScriptedModel {
  /** Replaces the steps that are left. After the last, the model says "Done." */
  script(...steps: Step[]): void;
  /** What it says to a request for a chat's title, or one that offers no tool. Neither is a turn. */
  sayAside(text: string): void;
  /** It does not wait for the next of Codex's scripts that returns early, and goes on with its steps. */
  leaveNextScript(): void;
  /** Every turn so far, oldest first. */
  turns: Turn[];
  /** The first turn whose request holds this text, once there is one. */
  untilSent(text: string): Promise<Turn>;
}

const CODEX_TITLE_REQUEST = '"thread_source":"thread_title"';

/** Codex's script runner returns early from a long call, and the model must then wait for it. */
function runningScript({ results }: Turn): string | undefined {
  return results.at(-1)?.match(/Script running with cell ID (\w+)/)?.[1];
}

function fullName({ call, server }: Call): string {
  return server ? `mcp__${server}__${call}` : call;
}

function findOffered({ call, server }: Call, { tools }: Turn): Turn['tools'][number] | undefined {
  return tools.find(({ name, namespace = '' }) =>
    server ? (namespace + name).includes(server) && name.endsWith(call) : name === call,
  );
}

/** Claude Code offers an MCP tool only after the model has searched for it. */
function searchFirst(call: Call, turn: Turn): Reply | undefined {
  const tool = turn.tools.find(({ name }) => name === 'ToolSearch');
  const query = `select:${fullName(call)}`;
  if (!tool || findOffered(call, turn) || turn.text.includes(query)) return undefined;
  return { tool, input: { query, max_results: 1 } };
}

/** A tool that is not on offer is called all the same, so that a test can see it refused. */
function replyFor(call: Call, turn: Turn): Reply {
  const { input } = call;
  const offered = findOffered(call, turn);
  const runner = turn.tools.find(({ name }) => name === 'exec');
  if (offered || !runner) return { tool: offered ?? { name: fullName(call) }, input };
  return { tool: runner, input: `text(await tools.${fullName(call)}(${JSON.stringify(input)}))` };
}

/** Stands in for each client's model provider, on a Unix socket. */
export async function startScriptedModel(socket: string): Promise<ScriptedModel> {
  const turns: Turn[] = [];
  let steps: Step[] = [];
  let aside = 'Untitled';
  let leavesScript = false;
  let leftCell: string | undefined;

  function play(turn: Turn): Reply | { status: number } | 'silence' {
    if (turn.tools.length === 0 || turn.text.includes(CODEX_TITLE_REQUEST)) return { text: aside };
    turns.push(turn);
    const cell = runningScript(turn);
    if (leavesScript) leftCell ??= cell;
    const tool = turn.tools.find(({ name }) => name === 'wait');
    if (cell && tool && cell !== leftCell) return { tool, input: { cell_id: cell } };
    const [step = { say: 'Done.' }] = steps;
    const move = typeof step === 'function' ? step(turn) : step;
    if (move === 'silence' || 'status' in move) return move;
    const search = 'call' in move && searchFirst(move, turn);
    if (search) return search;
    steps.shift();
    return 'say' in move ? { text: move.say } : replyFor(move, turn);
  }

  function fail(response: ServerResponse, status: number, message: string): void {
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ error: { code: status, message } }));
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const exchange = readExchange(request.url ?? '', await readText(request));
    if (!exchange) return fail(response, 404, 'The stand-in has no such route');
    const reply = play(exchange.turn);
    if (reply === 'silence') return;
    if ('status' in reply) return fail(response, reply.status, 'A scripted failure');
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(exchange.stream(reply, randomUUID().replaceAll('-', '')));
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error) => fail(response, 400, `The script failed: ${error}`));
  });
  await once(server.listen(socket), 'listening');
  onCleanUp(() => server.close().closeAllConnections());

  return {
    script: (...next) => void (steps = next),
    sayAside: (text) => void (aside = text),
    leaveNextScript() {
      leavesScript = true;
      leftCell = undefined;
    },
    turns,
    untilSent: (text) =>
      until(() => turns.find((turn) => turn.text.includes(text)), `the model to be sent "${text}"`),
  };
}
