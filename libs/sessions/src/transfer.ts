import * as Type from 'typebox/type';
import {
  AnswerText,
  AskfirstError,
  CATEGORIES,
  Image,
  isBlank,
  Label,
  Question,
  Session,
  type StoredImage,
  Text,
  validate,
} from '@askfirst/protocol';
import { responsesOf } from './context';
import { toStoredImage } from './images';
import { timestamp, withExpiry } from './records';
import type { Dependencies } from './types';

const EXPORT_FORMAT = 1;
const READ_AT_ONCE = 100;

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

type Imported = Omit<Session, 'expiresAt'>;

function toTimestamp(value: string | number, field: string): string {
  const milliseconds = new Date(value).getTime();
  if (Number.isNaN(milliseconds)) throw new AskfirstError('invalid_input', `${field} is no date`);
  return timestamp(milliseconds);
}

function fromOriginal(
  file: SessionFile,
  times: Pick<Session, 'createdAt' | 'lastUpdated'>,
): Imported {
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

function checkReferences({ questions, answers }: Imported): void {
  const ids = new Set(questions.map(({ id }) => id));
  const stray = answers.find(({ questionId }) => !ids.has(questionId));
  if (ids.size < questions.length) {
    throw new AskfirstError('invalid_input', 'two questions have the same id');
  }
  if (stray) {
    throw new AskfirstError('invalid_input', `the answer to ${stray.questionId} has no question`);
  }
}

function parseFile(content: unknown): { session: Imported; images: StoredImage[] } {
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
    session: { ...session, title: taskDescription, ...times },
    images: images.map(toStoredImage),
  };
}

/** Resolves to false if the session is there already, which is then left as it is. */
export async function importSession(deps: Dependencies, content: unknown): Promise<boolean> {
  const { session, images } = parseFile(content);
  checkReferences(session);
  return deps.store.insert(withExpiry({ ...session, imported: true }, deps.retention), images);
}

/** Every session, as the content of its file. */
export async function* exportSessions({
  store,
}: Dependencies): AsyncGenerator<{ sessionId: string }, void> {
  let cursor: string | undefined;
  do {
    const page = await store.list({ limit: READ_AT_ONCE, cursor });
    for (const session of page.sessions) {
      // Askers and calls are processes of this machine, and mean nothing where the file goes.
      const { sessionId, title, expiresAt, asker, calls, repeatKey, ...kept } = session;
      const hasImages = session.answers.some(({ images }) => images);
      const file = {
        sessionId,
        taskDescription: title,
        responses: responsesOf(session),
        ...kept,
        askfirstFormat: EXPORT_FORMAT,
        images: hasImages ? await store.readImages(sessionId) : [],
      };
      yield file;
    }
    cursor = page.nextCursor;
  } while (cursor);
}
