import { SessionRef } from '@askfirst/protocol';
import { jsonResult, progressText } from '../results';
import { defineTool, READ_ONLY } from '../tool';

export const getContext = defineTool({
  name: 'get_context',
  description: "A session's questions and answers, and as `summary` a Markdown brief to work from.",
  inputSchema: SessionRef,
  annotations: READ_ONLY,
  async run({ sessionId }, call) {
    const { brief, progress, ...context } = await call.sessions.readContext(sessionId, call.caller);
    return jsonResult(
      call,
      { ...context, progress: progressText(progress), summary: brief },
      context,
    );
  },
});
