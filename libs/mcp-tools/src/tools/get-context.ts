import { SessionRef } from '@askfirst/protocol';
import type { CallToolResult } from '@modelcontextprotocol/server';
import * as Type from 'typebox/type';
import { imageBlock, jsonResult, progressText, textBlock, withImages } from '../results';
import { defineTool, READ_ONLY, type ToolCall } from '../tool';

async function partResult(
  call: ToolCall,
  sessionId: string,
  part: string,
): Promise<CallToolResult> {
  const piece = await call.agent.readPart({ sessionId, part }, call.caller);
  const { text, nextPart } = piece;
  call.turn.include(piece);
  const more = nextPart && { sessionId, part: nextPart };
  const next = more
    ? 'The next block is a piece of JSON that goes on. Before you act, call get_context with `more` as its arguments, and join the pieces.'
    : "The next block is this part's JSON, or its last piece.";
  const content = [JSON.stringify({ sessionId, part, next, more }), text].map(textBlock);
  return { content: await withImages(call, content, [{ sessionId, answers: [piece] }]) };
}

export const getContext = defineTool({
  name: 'get_context',
  description: "A session's questions and answers, and as `summary` a Markdown brief to work from.",
  inputSchema: Type.Object({
    ...SessionRef.properties,
    imageId: Type.Optional(Type.String({ description: 'Return only this image of an answer' })),
    part: Type.Optional(Type.String({ description: 'Return only this, which a result omitted' })),
  }),
  annotations: READ_ONLY,
  async run({ sessionId, imageId, part }, call) {
    if (imageId) {
      const image = await call.agent.readImage(sessionId, imageId);
      return { content: [textBlock(`Image ${imageId}`), imageBlock(image)] };
    }
    if (part) return partResult(call, sessionId, part);
    const { brief, progress, ...context } = await call.agent.readContext(sessionId, call.caller);
    return jsonResult(
      call,
      { ...context, progress: progressText(progress), summary: brief },
      context,
    );
  },
});
