import { PageRequest } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import { jsonResult } from '../results';
import { defineTool, READ_ONLY } from '../tool';

const DEFAULT_LIMIT = 50;

export const listSessions = defineTool({
  name: 'list_sessions',
  description: 'Lists sessions, newest first, with their status.',
  inputSchema: Type.Object({
    limit: Type.Optional(Type.Integer({ minimum: 1, description: `Default ${DEFAULT_LIMIT}` })),
    cursor: PageRequest.properties.cursor,
  }),
  annotations: READ_ONLY,
  run: async ({ limit = DEFAULT_LIMIT, cursor }, call) =>
    jsonResult(call, await call.sessions.listSessions({ limit, cursor }, call.caller)),
});
