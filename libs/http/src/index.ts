export { type AcceptedKey, requireKey } from './bearer';
export { toReply, TryLaterError } from './errors';
export { sendEvent } from './event-stream';
export { imageBytes, ImageParams, sendImage } from './images';
export { limitOpen } from './open-requests';
export { eventStream, replies } from './schemas';
export { type App, callerLeft, createHttpServer, type ServerOptions } from './server';
