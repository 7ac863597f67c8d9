import type { App } from '@askfirst/http';
import { AskfirstError } from '@askfirst/protocol';
import type { AgentInProject } from '@askfirst/sessions';
import type { preValidationHookHandler } from 'fastify';

/** An agent's route reaches the sessions only through its key's name. */
export type Routes = (app: App, agentOf: (keyName: string | undefined) => AgentInProject) => void;

export const MOST_WAITING_CALLS = 5000;

export function about(summary: string): object {
  return { summary, tags: ['agents'], security: [{ agentKey: [] }] };
}

/** Gives missing fields the exact error that programs written for these routes look for. */
export function requireFields(
  part: 'body' | 'query',
  names: string[],
  message: string,
): preValidationHookHandler {
  return (request, _reply, done) => {
    const fields = (request[part] ?? {}) as Record<string, unknown>;
    const isMissing = names.some((name) => (fields[name] ?? '') === '');
    done(isMissing ? new AskfirstError('invalid_input', message) : undefined);
  };
}
