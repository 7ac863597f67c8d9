import {
  AskfirstError,
  type InboxSession,
  isBlank,
  matches,
  PersonAnswer,
  type Question,
} from '@askfirst/protocol';
import { matchOption, readTypedAnswer, type Sessions } from '@askfirst/sessions';
import { fieldName, type FormStyle, openQuestions, ownWordsField, REMEMBER_FIELD } from './request';

/** Nobody reads a form this fast: a client with no screen has replied for them. */
const NEVER_SEEN_MS = 500;

export interface FormReply {
  action: 'accept' | 'decline' | 'cancel';
  content?: Record<string, unknown>;
  /** How long the form was out. */
  elapsedMs: number;
}

export interface FormEnd {
  wasSeen: boolean;
  /** What the agent should know of it. */
  remarks: string[];
}

function readChoice(question: Question, value: unknown): string | string[] | undefined {
  if (typeof value === 'boolean') {
    return question.kind === 'confirm' ? (value ? 'yes' : 'no') : undefined;
  }
  if (typeof value === 'string') {
    if (isBlank(value)) return undefined;
    return question.kind === 'text' ? value : readTypedAnswer(question, value);
  }
  if (question.kind !== 'multi' || !Array.isArray(value) || value.length === 0) return undefined;
  if (!value.every((item) => typeof item === 'string')) return undefined;
  return [...new Set(value.map((item) => matchOption(question.options, item)))];
}

function readAnswer(
  question: Question,
  content: Record<string, unknown>,
  style: FormStyle,
): Pick<PersonAnswer, 'answer' | 'note'> | undefined {
  const choice = readChoice(question, content[fieldName(question, style)]);
  const typed = content[ownWordsField(question, style)];
  const words = typeof typed === 'string' && !isBlank(typed) ? typed : undefined;
  if (choice === undefined) return words === undefined ? undefined : { answer: words };
  if (Array.isArray(choice) && words !== undefined) return { answer: [...choice, words] };
  return { answer: choice, note: words };
}

function readAnswers(session: InboxSession, reply: FormReply, style: FormStyle): PersonAnswer[] {
  const { content = {}, elapsedMs } = reply;
  return openQuestions(session).flatMap((question) => {
    const typed = content[fieldName(question, style)] ?? '';
    const isBlankOnPurpose =
      session.acceptsBlank && elapsedMs >= NEVER_SEEN_MS && typeof typed === 'string';
    const given = readAnswer(question, content, style) ?? (isBlankOnPurpose && { answer: typed });
    const remember = content[REMEMBER_FIELD] === true && session.rememberable.includes(question.id);
    return given ? { questionId: question.id, ...given, remember } : [];
  });
}

/** A refusal, such as of a question answered elsewhere meanwhile, spares the other answers. */
function asRemark(error: unknown): string[] {
  if (!(error instanceof AskfirstError) || error.code === 'store_unavailable') throw error;
  return [`From the form: ${error.message}.`];
}

/** Stores what the person did with a form. Whatever they left stays open. */
export async function recordReply(
  sessions: Sessions,
  session: InboxSession,
  reply: FormReply,
  style: FormStyle,
): Promise<FormEnd> {
  const { sessionId } = session;
  const answers = reply.action === 'accept' ? readAnswers(session, reply, style) : [];
  if (answers.length === 0 && reply.elapsedMs < NEVER_SEEN_MS)
    return { wasSeen: false, remarks: [] };
  if (reply.action === 'decline') {
    return {
      wasSeen: true,
      remarks: await sessions.decline({ sessionId }).then(() => [], asRemark),
    };
  }
  if (answers.length === 0) {
    return { wasSeen: true, remarks: ['The person closed the form without an answer.'] };
  }
  const remarks = await Promise.all(
    answers.map((answer) =>
      matches(PersonAnswer, answer)
        ? sessions
            .answerAsPerson({ sessionId, answers: [answer] })
            .then(({ warnings }) => warnings, asRemark)
        : ['From the form: an answer was over the limit.'],
    ),
  );
  return { wasSeen: true, remarks: remarks.flat() };
}
