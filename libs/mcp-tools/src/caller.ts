import { conversationIdIn } from '@askfirst/agents';
import { type Caller, ConversationId, LIMITS, validate } from '@askfirst/protocol';
import type { ServerContext } from '@modelcontextprotocol/server';
import { describeClient } from './client';
import { offeredTools } from './listing';
import type { Connection } from './tool';

/** A chat is named by a hook's argument, else by the client, else by the process or connection. */
function chatOf(
  { host }: Connection,
  { mcpReq }: ServerContext,
  argument: unknown,
): Pick<Caller, 'conversationId' | 'isConnection'> {
  const named = argument || conversationIdIn(mcpReq._meta);
  if (named) return { conversationId: validate(ConversationId, named, 'conversationId') };
  return { conversationId: host.connectionId, isConnection: host.connectionId !== undefined };
}

export function callerOf(
  connection: Connection,
  context: ServerContext,
  {
    conversationId,
    ...project
  }: Pick<Caller, 'projectDir' | 'projectLabel'> & { conversationId: unknown },
): Caller {
  const { host } = connection;
  const chat = chatOf(connection, context, conversationId);
  const mayWait = offeredTools(host).some(({ name }) => name === 'wait_for_answers');
  return {
    ...chat,
    ...project,
    client: describeClient(connection, context).name,
    roomBytes: LIMITS.resultBytes,
    waitsBy: mayWait ? 'tool' : 'repeat',
    waitCommand: host.waitCommand,
  };
}
