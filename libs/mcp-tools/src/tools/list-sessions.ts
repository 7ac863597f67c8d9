import { type ListRequest, PageRequest, type SessionList } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import { jsonResult } from '../results';
import { defineTool, READ_ONLY, type ToolCall } from '../tool';

const DEFAULT_LIMIT = 50;
/** Codex and Gemini CLI cut a result at 40 kB, and Claude Code puts a larger one in a file. */
const LIST_BYTES = 30_000;
/** More than this never fit. */
const MOST_LISTED = 200;

async function listWhatFits(call: ToolCall, request: ListRequest): Promise<SessionList> {
  const list = await call.agent.listSessions(request, call.caller);
  let bytes = 0;
  const fitting = list.sessions.findIndex((session) => {
    bytes += Buffer.byteLength(JSON.stringify(session));
    return bytes > LIST_BYTES;
  });
  // Read again, for the cursor that follows the last one that fits.
  return fitting > 0 ? listWhatFits(call, { ...request, limit: fitting }) : list;
}

export const listSessions = defineTool({
  name: 'list_sessions',
  description: 'Lists sessions, newest first, with their status.',
  inputSchema: Type.Object({
    search: Type.Optional(Type.String({ description: 'Words in questions, answers or notes' })),
    project: Type.Optional(Type.String()),
    limit: Type.Optional(Type.Integer({ minimum: 1, description: `Default ${DEFAULT_LIMIT}` })),
    cursor: PageRequest.properties.cursor,
  }),
  annotations: READ_ONLY,
  async run({ search, project, limit = DEFAULT_LIMIT, cursor }, call) {
    const list = await listWhatFits(call, {
      q: search,
      project,
      limit: Math.min(limit, MOST_LISTED),
      cursor,
    });
    const next =
      list.nextCursor &&
      `For older sessions, call list_sessions with ${JSON.stringify({ search, project, cursor: list.nextCursor })}.`;
    return jsonResult(call, { ...list, next });
  },
});
