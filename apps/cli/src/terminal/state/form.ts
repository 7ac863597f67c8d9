// What a question offers, what the person has drafted on it, and what Enter makes of that.
import {
  commentsText,
  WORDS_STAY_BEHIND,
  isBlank,
  LIMITS,
  type PersonAnswer,
  type Question,
  recommendedOptions,
} from '@askfirst/protocol';
import { choicesOf, readTypedAnswer } from '@askfirst/sessions';
import { type Commented, commentsOf, linesOf, settled } from './commenting';
import { textOf } from './field';

export type Action =
  'askBack' | 'comment' | 'blank' | 'delegate' | 'skip' | 'back' | 'postpone' | 'decline';

export type Row =
  | { kind: 'option'; option: string }
  /** A recommendation that is not just one of the options. */
  | { kind: 'recommendation' }
  /** Leads to the card that changes this question's answer. */
  | { kind: 'change'; question: Question }
  | { kind: 'text'; isMessage?: boolean }
  /** Whether a change keeps the earlier answer's note, comments and images. */
  | { kind: 'keep'; attached: string }
  | { kind: 'remember' }
  | { kind: Action };

export interface Offer {
  actions: Action[];
  mayRemember: boolean;
  /** The focus starts on the recommendation. Only for questions that the person asked for. */
  offersRecommendation: boolean;
  /** The card changes this answer. `attached` describes what came with it. */
  earlier?: { words?: string; attached: string; isRemembered: boolean };
  /** The card is a whole session's. Its text is a message, and these answers can be changed. */
  changeable?: Question[];
  /** A hook waits for the card, which a message therefore ends. */
  isHeld?: boolean;
  /** Skip leaves the dialog to the agent's terminal. */
  handsBack?: boolean;
}

export interface Draft extends Commented {
  /** Some of the text came from a paste, a yank or the editor. */
  hasPaste: boolean;
  focus: number;
  ticked: string[];
  remembers: boolean;
  keepsAttached: boolean;
}

export interface Form extends Pick<Offer, 'isHeld' | 'handsBack'> {
  question: Question;
  rows: Row[];
  draft: Draft;
}

export type Reply =
  | { answer: PersonAnswer; keepsAttached: boolean }
  | { message: string }
  | { change: Question }
  | { action: 'back' | 'postpone' | 'earlier' }
  | { action: 'decline'; reason: string };

export const isApproval = ({ kind }: Question): boolean => kind === 'confirm';
export const textRow = (rows: Row[]): number => rows.findIndex(({ kind }) => kind === 'text');
export const focusedRow = ({ rows, draft }: Form): Row => rows[draft.focus] ?? { kind: 'text' };

export function wordsOf({ field }: Draft): string | undefined {
  return isBlank(textOf(field)) ? undefined : textOf(field);
}

/** All that the person has written, for when it cannot be sent. */
export function writingOf(draft: Draft): string | undefined {
  return (
    [wordsOf(settled(draft)), commentsText(commentsOf(draft))].filter(Boolean).join('\n\n') ||
    undefined
  );
}

export function blankForm(question: Question, offer: Offer): Form {
  const { recommended, options } = question;
  const { earlier, changeable, isHeld, handsBack } = offer;
  const hasOwnRow = !!recommended && !isApproval(question) && !options.includes(recommended);
  const rows: Row[] = [
    ...choicesOf(question).map((option): Row => ({ kind: 'option', option })),
    ...(hasOwnRow ? [{ kind: 'recommendation' } as const] : []),
    ...(changeable ?? []).map((one): Row => ({ kind: 'change', question: one })),
    { kind: 'text', isMessage: changeable !== undefined },
    ...(earlier?.attached ? [{ kind: 'keep', attached: earlier.attached } as const] : []),
    ...(offer.mayRemember ? [{ kind: 'remember' } as const] : []),
    ...offer.actions
      .filter((kind) => kind !== 'delegate' || !isApproval(question))
      .filter((kind) => kind !== 'comment' || linesOf(question).length > 0)
      .map((kind) => ({ kind })),
  ];
  const offered = rows.findIndex(
    (row) => row.kind === 'recommendation' || (row.kind === 'option' && row.option === recommended),
  );
  const startsThere = offer.offersRecommendation && offered >= 0 && !isApproval(question);
  const draft = {
    field: { before: '', after: '' },
    hasPaste: false,
    focus: startsThere ? offered : textRow(rows),
    ticked: [],
    comments: [],
    remembers: offer.mayRemember && earlier?.isRemembered === true,
    keepsAttached: true,
  };
  return { question, rows, draft, isHeld, handsBack };
}

export function sendsMessage(form: Form): boolean {
  const row = focusedRow(form);
  return row.kind === 'askBack' || (row.kind === 'text' && row.isMessage === true);
}

/** Enter on this row goes to another card, and sends nothing. */
export const leadsAway = ({ kind }: Row): boolean => ['back', 'postpone', 'change'].includes(kind);

/** On No and Decline typing gives the reason, and on Ask back the message, so the focus stays. */
export function takesReason(form: Form): boolean {
  const row = focusedRow(form);
  const isNo = isApproval(form.question) && row.kind === 'option' && row.option === 'no';
  return isNo || row.kind === 'decline' || row.kind === 'askBack';
}

/** The options that the text names, as "12" names the twelfth. */
export function namedOptions({ question, draft }: Form): string[] {
  const words = wordsOf(draft);
  if (words === undefined || (isApproval(question) && draft.hasPaste)) return [];
  const choices = choicesOf(question);
  return [readTypedAnswer(question, words)].flat().filter((one) => choices.includes(one));
}

type Given = Omit<PersonAnswer, 'questionId'>;

function recommendation(question: Question): string | string[] {
  const { kind, recommended = '' } = question;
  if (kind !== 'multi') return recommended;
  const options = recommendedOptions(question);
  return options.length > 0 ? options : [recommended];
}

function givenForMulti(form: Form, row: Row): Given | undefined {
  const { question, draft } = form;
  const words = wordsOf(draft);
  const focused = row.kind === 'option' ? [row.option] : [];
  const untyped =
    row.kind === 'recommendation'
      ? [recommendation(question), draft.ticked]
      : [draft.ticked.length > 0 ? draft.ticked : focused];
  const typed = words === undefined ? [] : readTypedAnswer(question, words);
  const answer = [...new Set([...untyped, typed].flat())];
  return answer.length > 0 ? { answer } : undefined;
}

function given(form: Form, row: Row): Given | undefined {
  const { question, draft } = form;
  const words = wordsOf(draft);
  if (row.kind === 'blank') return { answer: '', note: words };
  if (row.kind === 'skip') return { answer: null, note: words };
  if (row.kind === 'delegate') return { answer: null, delegated: true, note: words };
  if (question.kind === 'multi') return givenForMulti(form, row);
  if (row.kind === 'recommendation') return { answer: recommendation(question), note: words };
  const [named] = namedOptions(form);
  if (row.kind === 'option') {
    return { answer: row.option, note: named === row.option ? undefined : words };
  }
  const answer = isApproval(question) ? named : (named ?? words);
  return answer === undefined ? undefined : { answer };
}

function commentsAlone(question: Question): Given | undefined {
  return isApproval(question) ? undefined : { answer: question.kind === 'multi' ? [] : '' };
}

/** What Enter sends from the row in focus, or why it sends nothing. */
export function submit(form: Form): Reply | { complaint: string } {
  const { question, draft } = form;
  const row = focusedRow(form);
  if (row.kind === 'back' || row.kind === 'postpone') return { action: row.kind };
  if (row.kind === 'change') return { change: row.question };
  const limit = sendsMessage(form) ? LIMITS.textCharacters : LIMITS.answerCharacters;
  if ([...textOf(draft.field)].length > limit) {
    return { complaint: `That is over the limit of ${limit.toLocaleString('en-US')} characters.` };
  }
  if (sendsMessage(form)) {
    const message = wordsOf(draft);
    if (message === undefined) return { complaint: 'Type your message first.' };
    // No answer could take the comments later.
    return { message: (form.isHeld && writingOf(draft)) || message };
  }
  if (row.kind === 'decline') return { action: 'decline', reason: wordsOf(draft) ?? '' };
  if (row.kind === 'skip' && form.handsBack && writingOf(draft))
    return { complaint: WORDS_STAY_BEHIND };
  const comments = draft.comments.length > 0 ? commentsOf(draft) : undefined;
  const answer = given(form, row) ?? (comments && commentsAlone(question));
  if (!answer) {
    return {
      complaint:
        isApproval(question) && wordsOf(draft)
          ? 'Choose yes or no with ↑↓. Your text goes with it as a note.'
          : 'Type an answer, or choose with ↑↓.',
    };
  }
  if (draft.remembers && answer.answer === null) {
    return { complaint: 'Only an answer can be remembered. Give one, or untick Remember.' };
  }
  return {
    answer: { questionId: question.id, ...answer, comments, remember: draft.remembers },
    keepsAttached: draft.keepsAttached,
  };
}
