import * as Type from 'typebox/type';
import { Answer } from './answer';

export const ErrorBody = Type.Object({
  error: Type.String(),
  code: Type.String(),
  answers: Type.Optional(Type.Array(Answer, { description: 'With 409: the answers that won' })),
});
export type ErrorBody = Type.Static<typeof ErrorBody>;
