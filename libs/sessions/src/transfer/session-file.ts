import * as Type from 'typebox/type';
import {
  AnswerText,
  AskfirstError,
  CATEGORIES,
  fromFormat1,
  Image,
  isBlank,
  Label,
  Question,
  Session,
  type SessionEvent,
  type StoredImage,
  Text,
  validate,
} from '@askfirst/protocol';
import { responsesOf } from '../reading/context';
import { toStoredImage } from '../answering/images';
import { timestamp } from '../records';

export const EXPORT_FORMAT = 1;

const Time = Type.Union([Type.String(), Type.Number()]);

/** A session file of the clarifying-questions server. An export is one of these, with more. */
const SessionFile = Type.Object({
  sessionId: Session.properties.sessionId,
  taskDescription: Text(),
  questions: Type.Array(
    Type.Object({
      id: Label(),
      text: Text(),
      category: Type.Optional(Type.Union([Type.String(), Type.Null()])),
      options: Type.Optional(Type.Union([Question.properties.options, Type.Null()])),
    }),
  ),
  responses: Type.Unsafe<Record<string, string>>({
    type: 'object',
    additionalProperties: AnswerText,
  }),
  createdAt: Time,
  lastUpdated: Type.Optional(Time),
  askfirstFormat: Type.Optional(Type.Integer()),
});
type SessionFile = Type.Static<typeof SessionFile>;

const { title, expiresAt, ...exportedProperties } = Session.properties;
const Export = Type.Object({ ...exportedProperties, images: Type.Array(Image) });

/** A session apart from any store. */
export type Copy = Omit<Session, 'expiresAt'>;

export interface FileContent {
  session: Copy;
  images: StoredImage[];
}

function toTimestamp(value: string | number, field: string): string {
  const milliseconds = new Date(value).getTime();
  if (Number.isNaN(milliseconds)) throw new AskfirstError('invalid_input', `${field} is no date`);
  return timestamp(milliseconds);
}

function fromOriginal(file: SessionFile, times: Pick<Session, 'createdAt' | 'lastUpdated'>): Copy {
  const questions = file.questions.map(({ id, text, category, options }): Question => ({
    id,
    text,
    category: CATEGORIES.find((known) => known === category?.toLowerCase()) ?? 'other',
    options: options ?? [],
    kind: options?.length ? 'single' : 'text',
  }));
  const texts = new Map(questions.map(({ id, text }) => [id, text]));
  const answers = Object.entries(file.responses)
    .filter(([, answer]) => !isBlank(answer))
    .map(([questionId, answer]) => ({
      questionId,
      question: texts.get(questionId) ?? '',
      answer,
      // That server could not tell who had answered, and its answers came through an agent's tool.
      source: 'agent' as const,
      answeredAt: times.lastUpdated,
    }));
  return { sessionId: file.sessionId, title: file.taskDescription, questions, answers, ...times };
}

function pointsNowhere({ kind, about }: SessionEvent, copy: Copy): boolean {
  if (kind === 'message') return !copy.messages?.some(({ id }) => id === about);
  if (kind === 'answer') return !copy.answers.some(({ questionId }) => questionId === about);
  return copy.closed?.status !== 'declined' || !copy.questions.some(({ id }) => id === about);
}

function checkReferences(copy: Copy): void {
  const { questions, answers, events = [] } = copy;
  if (events.some((event) => pointsNowhere(event, copy))) {
    throw new AskfirstError('invalid_input', 'an event is about nothing that the session holds');
  }
  const ids = new Set(questions.map(({ id }) => id));
  const stray = answers.find(({ questionId }) => !ids.has(questionId));
  if (ids.size < questions.length) {
    throw new AskfirstError('invalid_input', 'two questions have the same id');
  }
  if (new Set(answers.map(({ questionId }) => questionId)).size < answers.length) {
    throw new AskfirstError('invalid_input', 'a question has two answers');
  }
  if (stray) {
    throw new AskfirstError('invalid_input', `the answer to ${stray.questionId} has no question`);
  }
}

/** Conversations and calls belong to one store, and mean nothing where a file goes. */
function portable({
  expiresAt,
  conversation,
  calls,
  repeatKey,
  retries,
  decisionsDue,
  ...kept
}: Session): Copy {
  return kept;
}

function parse(content: unknown): FileContent {
  const file = validate(SessionFile, content, 'the file');
  const times = {
    createdAt: toTimestamp(file.createdAt, 'createdAt'),
    lastUpdated: toTimestamp(file.lastUpdated ?? file.createdAt, 'lastUpdated'),
  };
  if (file.askfirstFormat === undefined) return { session: fromOriginal(file, times), images: [] };
  if (file.askfirstFormat > EXPORT_FORMAT) {
    throw new AskfirstError('invalid_input', 'the file is from a newer askfirst; upgrade this one');
  }
  const { taskDescription, responses, askfirstFormat, images, ...session } = {
    ...file,
    ...validate(Export, content, 'the file'),
  };
  return {
    session: portable(fromFormat1({ ...session, title: taskDescription, ...times })),
    images: images.map(toStoredImage),
  };
}

/** Takes an export or a file of the clarifying-questions server, as JSON gives it. */
export function fromSessionFile(content: unknown): FileContent {
  const parsed = parse(content);
  checkReferences(parsed.session);
  return parsed;
}

export function toSessionFile(session: Session, images: StoredImage[]): object {
  const { sessionId, title, ...rest } = portable(session);
  return {
    sessionId,
    taskDescription: title,
    responses: responsesOf(session),
    ...rest,
    askfirstFormat: EXPORT_FORMAT,
    images,
  };
}

export function imageIdsOf({ answers, replaced = [] }: Copy): Set<string> {
  return new Set(
    [...answers, ...replaced].flatMap(({ images = [] }) => images.map(({ id }) => id)),
  );
}
