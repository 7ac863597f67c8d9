// What a result had no room for, read by name and in pieces.
import { createHash } from 'node:crypto';
import { type Answer, AskfirstError, type Session } from '@askfirst/protocol';
import { briefOf } from './brief';
import { isDeliveredByReading, responsesOf } from './context';
import { answersDelivered } from './delivery';
import { changeSession, readSession } from './records';
import type { Caller, Dependencies } from './types';

/** In UTF-16 units, each of which takes at most six bytes in a message. */
const PIECE_LENGTH = 1_400_000;
const ANSWER_PREFIX = 'answers/';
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
};

/** The fields of a result that can be left out, because they can be read as parts. */
export const SEPARABLE_FIELDS = Object.keys(FIELDS);
/** These quote every answer, so they wait until each has been delivered. */
export const FIELDS_WITH_ANSWERS = ['responses', 'summary'];

export function answerPart(questionId: string): string {
  return ANSWER_PREFIX + questionId;
}

export interface Piece {
  /** Of the part's JSON. The pieces, joined, are that JSON exactly. */
  text: string;
  /** The name of the next piece, unless this is the last. */
  nextPart?: string;
  /** With the last piece of an answer. */
  answer?: Answer;
}

function checkAnswersDelivered({ undelivered = [] }: Session): void {
  if (undelivered.length === 0) return;
  const parts = undelivered.map(answerPart).join(', ');
  throw new AskfirstError('invalid_input', `Read these parts first, as they are new: ${parts}`);
}

/** An answer counts as delivered with its last piece. */
export async function readPart(
  deps: Dependencies,
  { sessionId, part }: { sessionId: string; part: string },
  caller: Caller,
): Promise<Piece> {
  const [, name = '', offset = '0', expectedDigest] = PIECE_NAME.exec(part) ?? [];
  const session = await readSession(deps, sessionId);
  const delivers = isDeliveredByReading(session, caller);
  if (delivers && FIELDS_WITH_ANSWERS.includes(name)) checkAnswersDelivered(session);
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

  if (answer && delivers && session.undelivered?.includes(answer.questionId)) {
    await changeSession(deps, sessionId, (stored) => answersDelivered(stored, [answer.questionId]));
  }
  return { text, answer };
}
