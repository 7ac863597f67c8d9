import { ErrorBody } from '@askfirst/protocol';
import * as Type from 'typebox/type';

/** A route's replies, for OpenAPI. */
export function replies<Success extends object>(
  success: Success,
): { 200: Success; '4xx': typeof ErrorBody; '5xx': typeof ErrorBody } {
  return { 200: success, '4xx': ErrorBody, '5xx': ErrorBody };
}

export function eventStream(description: string): object {
  return { description, content: { 'text/event-stream': { schema: Type.String() } } };
}
