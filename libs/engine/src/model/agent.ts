import { CATEGORIES, messageOf } from '@askfirst/protocol';
import type { CodingAgent } from '../types';
import { ModelFailure } from './failure';
import { AGENT_INSTRUCTIONS, describeRound, type ModelRequest } from './prompt';

/** Strict structured output wants every field required, and no other allowed. */
function closedObject(properties: Record<string, object>): object {
  const required = Object.keys(properties);
  return { type: 'object', properties, required, additionalProperties: false };
}

const TEXT = { type: 'string' };
const REPLY_SCHEMA = closedObject({
  ready: { type: 'boolean' },
  questions: {
    type: 'array',
    items: closedObject({
      text: TEXT,
      kind: { ...TEXT, enum: ['single', 'multi', 'text'] },
      options: { type: 'array', items: TEXT },
      recommended: TEXT,
      why: TEXT,
      category: { ...TEXT, enum: CATEGORIES },
      topic: TEXT,
    }),
  },
});

/** A coding agent's reply, which comes in one piece. */
export async function* agentReply(
  agent: CodingAgent,
  request: ModelRequest,
  signal: AbortSignal,
): AsyncGenerator<string, void> {
  try {
    yield await agent.complete({
      instructions: AGENT_INSTRUCTIONS,
      prompt: describeRound(request),
      schema: REPLY_SCHEMA,
      directory: request.directory,
      signal,
    });
  } catch (error) {
    throw new ModelFailure('threw', { cause: messageOf(error) });
  }
}
