import { setImmediate } from 'node:timers/promises';
import { dropsResults } from '@askfirst/agents';
import { AskfirstError, ERROR_STATUS, isBlank, messageOf, validate } from '@askfirst/protocol';
import { loosen, Turn } from '@askfirst/sessions';
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
} from '@modelcontextprotocol/server';
import { callerOf } from './caller';
import { clarifyPrompt } from './clarify-prompt';
import { createProjectFinder } from './client';
import type { ToolHost } from './host';
import { INTRODUCTION, listPrompts, listTools, offeredTools } from './listing';
import { presentAndWait, showWithoutWaiting } from './presenting';
import { textBlock } from './results';
import type { Connection, ToolCall, ToolResult } from './tool';

function invalidParams(message: string): ProtocolError {
  return new ProtocolError(ProtocolErrorCode.InvalidParams, message);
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

async function endingTurn(
  { turn, caller, context, host }: ToolCall,
  run: () => Promise<ToolResult>,
): Promise<ToolResult> {
  let isSent = false;
  try {
    const result = await run();
    isSent = !context.mcpReq.signal.aborted && !host.gone?.aborted;
    return result;
  } finally {
    // The SDK writes the result before the event loop's next turn.
    turn.end(setImmediate(isSent), { mayBeDropped: dropsResults(caller.client) });
  }
}

/**
 * The server for one connection. It is the SDK's low-level one, because the tools accept more than
 * the plain schemas that they advertise.
 */
export function createMcpServer(host: ToolHost, era: 'legacy' | 'modern'): Server {
  const { serverInfo, ...options } = INTRODUCTION;
  const server = new Server(serverInfo, options);
  const connection: Connection = { host, server, isModern: era === 'modern', openForms: new Map() };
  const findProject = createProjectFinder(connection);

  server.setRequestHandler('prompts/list', () => ({ prompts: listPrompts(host) }));
  server.setRequestHandler('prompts/get', ({ params }) => {
    const task = params.arguments?.task ?? '';
    if (!listPrompts(host).some(({ name }) => name === params.name)) {
      throw invalidParams(`No prompt ${params.name}`);
    }
    if (isBlank(task)) throw invalidParams('task is required');
    return clarifyPrompt(task);
  });
  server.setRequestHandler('tools/list', () => ({ tools: listTools(host) }));
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const startedAt = Date.now();
    const tool = offeredTools(host).find(({ name }) => name === params.name);
    if (!tool) throw invalidParams(`No tool ${params.name}`);
    try {
      // A hook adds the id, so no tool advertises it.
      const { conversationId, ...given } = params.arguments ?? {};
      const { value, warnings } = loosen(tool.inputSchema, given);
      const input = validate(tool.inputSchema, value, 'the arguments');
      const projectDir = await findProject(context);
      if (typeof projectDir === 'object') return projectDir;
      const { project: projectLabel } = input as { project?: string };
      const unlocated = callerOf(connection, context, { projectDir, projectLabel, conversationId });
      const clients = await host.clients();
      const caller = await clients.agent.locate(unlocated);
      const call: ToolCall = {
        ...connection,
        ...clients,
        context,
        caller,
        turn: await Turn.begin(clients.agent, caller),
        warnings,
        startedAt,
        presentAndWait: (presentation) => presentAndWait(call, presentation),
        showWithoutWaiting: (start) => showWithoutWaiting(call, start),
      };
      const run = (): Promise<ToolResult> => tool.run(input, call);
      return await endingTurn(call, async () => host.admit?.(given, run) ?? run());
    } catch (error) {
      if (context.mcpReq.signal.aborted || host.gone?.aborted) throw error;
      return toErrorResult(error, host);
    }
  });
  return server;
}
