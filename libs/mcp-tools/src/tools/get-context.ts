import { AskfirstError, SessionRef } from '@askfirst/protocol';
import * as Type from 'typebox/type';
import { imageBlock, jsonResult, progressText, textBlock } from '../results';
import { defineTool, READ_ONLY } from '../tool';

export const getContext = defineTool({
  name: 'get_context',
  description: "A session's questions and answers, and as `summary` a Markdown brief to work from.",
  inputSchema: Type.Object({
    ...SessionRef.properties,
    imageId: Type.Optional(Type.String({ description: 'Return only this image of an answer' })),
  }),
  annotations: READ_ONLY,
  async run({ sessionId, imageId }, call) {
    if (imageId) {
      const image = (await call.sessions.readImages(sessionId)).find(({ id }) => id === imageId);
      if (!image) throw new AskfirstError('not_found', 'Session or image not found');
      return { content: [textBlock(`Image ${imageId}`), imageBlock(image)] };
    }
    const { brief, progress, ...context } = await call.sessions.readContext(sessionId, call.caller);
    return jsonResult(
      call,
      { ...context, progress: progressText(progress), summary: brief },
      context,
    );
  },
});
