// What a result had no room for, read by name and in pieces.
import { createHash } from 'node:crypto';
import {
  AskfirstError,
  type Caller,
  type Delivered,
  eventsShortOf,
  type PartRequest,
  type Piece,
  type Session,
} from '@askfirst/protocol';
import { briefOf } from '../reading/brief';
import { responsesOf } from '../reading/context';
import { changeSession, readSession } from '../records';
import type { Dependencies } from '../types';
import { advanced, eventOfQuestion } from './events';
import { deliveryOf, stageOfReading } from './hand-over';
import { answerPart, type FieldName, FIELDS_WITH_ANSWERS, SEPARABLE_FIELDS } from './part-names';

/** In UTF-16 units, each of which takes at most six bytes in a message. */
const PIECE_LENGTH = 1_400_000;
/** The name of a part, then for a later piece where it starts and which text it belongs to. */
const PIECE_NAME = /^(.*?)(?:@(\d{1,10})-([\da-f]{12}))?$/s;

const FIELDS: Record<string, (session: Session) => unknown> = {
  taskDescription: ({ title }) => title,
  questions: ({ questions }) => questions,
  responses: responsesOf,
  summary: briefOf,
  reason: ({ closed }) => closed?.reason,
  known: ({ generation }) => generation?.known,
  openPoints: ({ generation }) => generation?.openPoints,
} satisfies Record<FieldName, (session: Session) => unknown>;

function checkAnswersSpent(session: Session): void {
  const unspent = eventsShortOf(session, 'spent').filter(({ kind }) => kind === 'answer');
  if (unspent.length === 0) return;
  const parts = unspent.map(({ about }) => answerPart(about)).join(', ');
  throw new AskfirstError('invalid_input', `Read these parts first, as they are new: ${parts}`);
}

/** An answer is spent with its last piece. */
export async function readPart(
  deps: Dependencies,
  { sessionId, part }: PartRequest,
  caller: Caller,
): Promise<Delivered<Piece>> {
  const [, name = '', offset = '0', expectedDigest] = PIECE_NAME.exec(part) ?? [];
  const session = await readSession(deps, sessionId);
  if (FIELDS_WITH_ANSWERS.includes(name)) checkAnswersSpent(session);
  const answer = session.answers.find(({ questionId }) => answerPart(questionId) === name);
  const value = SEPARABLE_FIELDS.includes(name) ? FIELDS[name]?.(session) : answer;
  if (value === undefined) {
    throw new AskfirstError('invalid_input', 'part must be one that a result lists in `omitted`');
  }

  const json = JSON.stringify(value);
  const digest = createHash('sha256').update(json).digest('hex').slice(0, 12);
  if (expectedDigest !== undefined && expectedDigest !== digest) {
    const advice = `Drop its earlier pieces, and start again with the part "${name}"`;
    throw new AskfirstError('invalid_input', `This part has changed. ${advice}`);
  }
  const limit = Number(offset) + PIECE_LENGTH;
  const splitsPair = (json.codePointAt(limit - 1) ?? 0) > 0xffff;
  const end = splitsPair ? limit - 1 : limit;
  const text = json.slice(Number(offset), end);
  if (end < json.length) return { text, nextPart: `${name}@${end}-${digest}` };

  const event = answer && eventOfQuestion(session, answer.questionId);
  if (!event) return { text, images: answer?.images };
  const stage = stageOfReading(deps, session, caller);
  await changeSession(deps, sessionId, (stored) =>
    advanced(stored, ({ seq }) => (seq === event.seq ? stage : undefined)),
  );
  return { text, images: answer.images, ...deliveryOf(deps, session, [event], caller) };
}
