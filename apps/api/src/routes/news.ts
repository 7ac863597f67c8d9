// For a REST call that names its conversation, and so gets that conversation's news with its result.
import { once } from 'node:events';
import {
  type Caller,
  ConversationId,
  type Delivered,
  LIMITS,
  Message,
  Update,
  withoutDelivery,
} from '@askfirst/protocol';
import { type AgentInProject, type NewsFields, newsFields, Turn } from '@askfirst/sessions';
import type { FastifyReply } from 'fastify';
import * as Type from 'typebox/type';

export const IN_CONVERSATION = { conversationId: Type.Optional(ConversationId) };

export const NEWS = {
  updates: Type.Optional(Type.Array(Update)),
  messages: Type.Optional(Type.Array(Message)),
  aboutNews: Type.Optional(Type.String({ description: 'What to make of updates and messages' })),
};

/** The events count as told only once the whole reply has left. */
export async function withNews<Result extends object>(
  agent: AgentInProject,
  { conversationId, projectLabel }: Pick<Caller, 'conversationId' | 'projectLabel'>,
  { raw }: FastifyReply,
  call: (caller: Caller) => Promise<Delivered<Result & { messages?: Message[] }>>,
): Promise<Result & NewsFields> {
  const caller: Caller = { conversationId, projectLabel, waitsBy: 'http' };
  if (conversationId === undefined) return call(caller);
  const closed = once(raw, 'close').catch(() => undefined);
  const turn = await Turn.begin(agent, caller);
  try {
    const result = await call(caller);
    turn.include(result);
    const news = await turn.takeNews(LIMITS.resultBytes);
    return { ...(withoutDelivery(result) as Result), ...newsFields(news, result.messages) };
  } finally {
    turn.end(closed.then(() => raw.writableFinished && raw.statusCode === 200));
  }
}
