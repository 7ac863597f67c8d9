import { AskfirstError, ERROR_STATUS, messageOf, validate, VERSION } from '@askfirst/protocol';
import { loosenFields } from '@askfirst/sessions';
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Tool as ListedTool,
} from '@modelcontextprotocol/server';
import { createProjectFinder, describeClient } from './client';
import type { ToolHost } from './host';
import { textBlock } from './results';
import type { Connection, Tool } from './tool';
import { TOOLS } from './tools';

const INSTRUCTIONS = [
  'Ask the person instead of guessing when a task is vague, when a choice is theirs to make, and before anything hard to undo.',
  'Do not ask what the task or the code already says.',
  'For a vague task, call generate_questions, then wait_for_answers. For your own questions, put them in one ask_questions call.',
  '"pending" is never a yes, and the question stays open: call wait_for_answers again, run `askfirst wait SESSION` in the background, or stop.',
  "A late answer comes as `updates` in a later result; only the source `person` or `remembered` is the person's word.",
].join(' ');

function toListed({ name, description, inputSchema, annotations }: Tool): ListedTool {
  return { name, description, inputSchema: JSON.parse(JSON.stringify(inputSchema)), annotations };
}

function toErrorResult(error: unknown, host: ToolHost): CallToolResult {
  const isCallersFault = error instanceof AskfirstError && ERROR_STATUS[error.code] < 500;
  if (!isCallersFault) host.onError(error);
  // A remote agent learns nothing of the server's files or settings.
  const text =
    isCallersFault || host.folders
      ? messageOf(error)
      : 'The server could not complete the call. Try again shortly.';
  const isUnknownId = error instanceof AskfirstError && error.code === 'not_found';
  const advice = isUnknownId ? '. It may have expired; list_sessions shows those that exist.' : '';
  return { isError: true, content: [textBlock(text + advice)] };
}

/**
 * The server for one connection. It is the SDK's low-level one, because the tools accept more than
 * the plain schemas that they advertise.
 */
export function createMcpServer(host: ToolHost, era: 'legacy' | 'modern'): Server {
  const tools = TOOLS.filter(({ name }) => host.toolNames?.includes(name) ?? true);
  const server = new Server(
    { name: 'askfirst', version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  const connection: Connection = { host, server, isModern: era === 'modern', openForms: new Map() };
  const findProject = createProjectFinder(connection);

  server.setRequestHandler('tools/list', () => ({ tools: tools.map(toListed) }));
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const startedAt = Date.now();
    const tool = tools.find(({ name }) => name === params.name);
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `No tool ${params.name}`);
    try {
      const given = loosenFields(params.arguments ?? {}, {});
      const input = validate(tool.inputSchema, tool.loosen?.(given) ?? given, 'the arguments');
      const projectDir = await findProject(context);
      if (typeof projectDir === 'object') return projectDir;
      const client = describeClient(connection, context).name;
      const caller = { projectDir, client, keyName: host.keyName, asker: host.asker };
      const sessions = await host.sessions();
      return await tool.run(input, { ...connection, context, sessions, caller, startedAt });
    } catch (error) {
      if (context.mcpReq.signal.aborted || host.gone?.aborted) throw error;
      return toErrorResult(error, host);
    }
  });
  return server;
}
