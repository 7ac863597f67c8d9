import * as Type from 'typebox/type';
import { Answer } from './answer';
import { AnswerText, StringEnum, Timestamp } from './primitives';
import { Question } from './question';
import { STATUSES } from './session';

export const Progress = Type.Object({
  answered: Type.Integer(),
  total: Type.Integer(),
  percentage: Type.Integer(),
});
export type Progress = Type.Static<typeof Progress>;

export const AnswerRequest = Type.Object({
  sessionId: Type.String(),
  questionId: Type.String({ description: 'Such as q1' }),
  answer: AnswerText,
});
export type AnswerRequest = Type.Static<typeof AnswerRequest>;

export const AnswerResult = Type.Object({
  ...AnswerRequest.properties,
  progress: Progress,
  complete: Type.Boolean(),
});
export type AnswerResult = Type.Static<typeof AnswerResult>;

export const SessionRef = Type.Object({ sessionId: Type.String() });
export type SessionRef = Type.Static<typeof SessionRef>;

export const IdStart = Type.Object({ start: Type.String({ description: "Of a session's id" }) });

export const Context = Type.Object({
  sessionId: Type.String(),
  taskDescription: Type.String(),
  questions: Type.Array(Question),
  responses: Type.Unsafe<Record<string, string>>({
    type: 'object',
    additionalProperties: Type.String(),
    description: 'By question id, without assumed and skipped answers',
  }),
  answers: Type.Array(Answer),
  progress: Progress,
  status: StringEnum(STATUSES),
  brief: Type.String({ description: 'Markdown' }),
  askedBy: Type.Optional(Type.String()),
  createdAt: Timestamp,
  lastUpdated: Timestamp,
});
export type Context = Type.Static<typeof Context>;

export const PartRequest = Type.Object({ ...SessionRef.properties, part: Type.String() });
export type PartRequest = Type.Static<typeof PartRequest>;

export const Piece = Type.Object({
  text: Type.String({ description: "Of the part's JSON. The pieces, joined, are that exactly" }),
  nextPart: Type.Optional(Type.String({ description: 'The next piece, unless this is the last' })),
  images: Answer.properties.images,
});
export type Piece = Type.Static<typeof Piece>;

/** The passage that a search found. The three parts, joined, are one line. */
export const Match = Type.Object({
  before: Type.String(),
  text: Type.String({ description: 'What matched, as it was written' }),
  after: Type.String(),
});
export type Match = Type.Static<typeof Match>;

export const SessionSummary = Type.Object({
  sessionId: Type.String(),
  taskDescription: Type.String(),
  questionsTotal: Type.Integer(),
  questionsAnswered: Type.Integer(),
  percentComplete: Type.Integer(),
  status: StringEnum(STATUSES),
  project: Type.Optional(Type.String()),
  match: Type.Optional(Match),
  createdAt: Timestamp,
  lastUpdated: Timestamp,
});
export type SessionSummary = Type.Static<typeof SessionSummary>;

export const PageRequest = Type.Object({
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER })),
  cursor: Type.Optional(Type.String({ description: "The previous page's nextCursor" })),
});
export type PageRequest = Type.Static<typeof PageRequest>;

/** With `q` or `project`, a search. */
export const ListRequest = Type.Object({
  ...PageRequest.properties,
  q: Type.Optional(
    Type.String({
      description: 'Words, or parts of words, that must all occur, in any letter case',
    }),
  ),
  project: Type.Optional(Type.String({ description: "A project's name, in any letter case" })),
});
export type ListRequest = Type.Static<typeof ListRequest>;

export const SessionList = Type.Object({
  totalSessions: Type.Integer({ description: 'For a search, those in this page' }),
  sessions: Type.Array(SessionSummary),
  nextCursor: Type.Optional(Type.String()),
});
export type SessionList = Type.Static<typeof SessionList>;
