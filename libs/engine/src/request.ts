import {
  Answer,
  AskfirstError,
  DEFAULT_MAX_QUESTIONS,
  Fact,
  GenerateRequest,
  isBlank,
  Question,
  validate,
} from '@askfirst/protocol';
import * as Type from 'typebox/type';
import type { RoundRequest } from './types';

export type CheckedRequest = RoundRequest & Required<Omit<RoundRequest, 'directory'>>;

const RoundRequestSchema = Type.Object({
  taskDescription: GenerateRequest.properties.taskDescription,
  maxQuestions: GenerateRequest.properties.maxQuestions,
  // No limit on the count: a project's facts and decisions come on top of a caller's.
  facts: Type.Optional(Type.Array(Fact)),
  asked: Type.Optional(Type.Array(Question)),
  answers: Type.Optional(Type.Array(Answer)),
  directory: Type.Optional(Type.String()),
});

/** The request with its defaults, or an error that names the field at fault. */
export function checkRequest(request: RoundRequest): CheckedRequest {
  const {
    taskDescription,
    maxQuestions = DEFAULT_MAX_QUESTIONS,
    facts = [],
    asked = [],
    answers = [],
    directory,
  } = validate(RoundRequestSchema, request, 'the request');
  if (isBlank(taskDescription)) {
    throw new AskfirstError('invalid_input', 'taskDescription is required');
  }
  return { taskDescription, maxQuestions, facts, asked, answers, directory };
}
