import type { StoredImage } from '@askfirst/protocol';
import type { FastifyReply } from 'fastify';
import * as Type from 'typebox/type';

export const ImageParams = Type.Object({ sessionId: Type.String(), imageId: Type.String() });

export const imageBytes: object = {
  description: 'The image',
  content: { 'image/*': { schema: Type.String({ format: 'binary' }) } },
};

export function sendImage(reply: FastifyReply, image: StoredImage): FastifyReply {
  return reply
    .type(image.mimeType)
    .header('x-content-type-options', 'nosniff')
    .send(Buffer.from(image.data, 'base64'));
}
