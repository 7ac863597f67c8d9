import {
  AskfirstError,
  isBlank,
  matches,
  PersonAnswer,
  type PersonClient,
  type Question,
} from '@askfirst/protocol';
import { choicesOf, matchOption, readTypedAnswer } from '@askfirst/sessions';
import { visible } from '@askfirst/text';
import { type Form, NO_ANSWER, ownWordsField, REMEMBER_FIELD, shownIn } from './request';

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
  /** Why it settled nothing, which matters only while questions are open. */
  whyOpen?: string;
  /** It was taken down with its call, so another call must show its own. */
  hasLapsed?: boolean;
}

function readChoice(question: Question, value: unknown): string | string[] | undefined {
  const { kind, options } = question;
  if (typeof value === 'boolean') return kind === 'confirm' ? (value ? 'yes' : 'no') : undefined;
  const labels = options.map(visible);
  const toOption = (label: string): string => options[labels.indexOf(label)] ?? label;
  if (typeof value === 'string') {
    if (isBlank(value)) return undefined;
    if (kind === 'text') return value;
    if (value === NO_ANSWER && !labels.includes(value)) return undefined;
    // Not by position: a number never approves.
    if (kind === 'confirm') return value.trim();
    const read = readTypedAnswer({ ...question, options: labels }, value);
    return Array.isArray(read) ? read.map(toOption) : toOption(read);
  }
  if (kind !== 'multi' || !Array.isArray(value) || value.length === 0) return undefined;
  if (!value.every((item) => typeof item === 'string')) return undefined;
  return [...new Set(value.map((item) => toOption(matchOption(labels, item))))];
}

function readAnswer(
  question: Question,
  chosen: unknown,
  typed: unknown,
): Pick<PersonAnswer, 'answer' | 'note'> | undefined {
  const choice = readChoice(question, chosen);
  const words = typeof typed === 'string' && !isBlank(typed) ? typed : undefined;
  if (choice === undefined) return words === undefined ? undefined : { answer: words };
  if (Array.isArray(choice) && words !== undefined) return { answer: [...choice, words] };
  return { answer: choice, note: words };
}

function readAnswers(
  { asked, acceptsBlank }: Form,
  { content = {}, elapsedMs }: FormReply,
): { question: Question; given: PersonAnswer }[] {
  const isTicked = content[REMEMBER_FIELD] === true || content[REMEMBER_FIELD] === 'yes';
  return asked.flatMap(({ question, field, mayRemember }) => {
    const value = content[field] ?? '';
    const isBlankOnPurpose =
      acceptsBlank && elapsedMs >= NEVER_SEEN_MS && typeof value === 'string' && isBlank(value);
    const read =
      readAnswer(question, value, content[ownWordsField(field)]) ??
      (isBlankOnPurpose && { answer: value });
    const remember = isTicked && mayRemember;
    return read ? { question, given: { questionId: question.id, ...read, remember } } : [];
  });
}

/** A refusal, such as of a question answered elsewhere meanwhile, spares the other answers. */
function asRemark(error: unknown): string[] {
  if (!(error instanceof AskfirstError) || error.code === 'store_unavailable') throw error;
  return [`From the form: ${error.message}.`];
}

async function recordAnswer(
  person: PersonClient,
  { sessionId }: Form,
  question: Question,
  given: PersonAnswer,
): Promise<string[]> {
  const { answer } = given;
  if (!matches(PersonAnswer, given)) return ['From the form: an answer was over the limit.'];
  if (question.kind === 'confirm' && !choicesOf(question).includes(String(answer).toLowerCase())) {
    return [`For ${question.id} the person wrote ${JSON.stringify(answer)}. That is not a yes.`];
  }
  return person.answer({ sessionId, answers: [given] }).then(({ warnings }) => warnings, asRemark);
}

/** A decline closes a whole session, so it counts only if the form showed all that is open. */
async function recordDecline(person: PersonClient, form: Form): Promise<FormEnd> {
  const { sessionId } = form;
  const { open } = await person.read(sessionId);
  if (open.length > 0 && shownIn(form, open).length === open.length) {
    const remarks = await person.decline({ sessionId }).then(() => [], asRemark);
    return { wasSeen: true, remarks };
  }
  const ids = form.asked.map(({ question }) => question.id).join(', ');
  return { wasSeen: true, remarks: [], whyOpen: `The person declined a form with only ${ids}.` };
}

/** Stores what the person did with a form. Whatever they left stays open. */
export async function recordReply(
  person: PersonClient,
  form: Form,
  reply: FormReply,
): Promise<FormEnd> {
  const answers = reply.action === 'accept' ? readAnswers(form, reply) : [];
  if (answers.length > 0) {
    const remarks = await Promise.all(
      answers.map(({ question, given }) => recordAnswer(person, form, question, given)),
    );
    return { wasSeen: true, remarks: remarks.flat() };
  }
  if (reply.elapsedMs < NEVER_SEEN_MS) return { wasSeen: false, remarks: [] };
  if (reply.action === 'decline') return recordDecline(person, form);
  return { wasSeen: true, remarks: [], whyOpen: 'The person closed the form without an answer.' };
}
