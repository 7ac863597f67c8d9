// A question's text as a chat may show it.
import {
  DIALOG_NAMES,
  optionDescription,
  type Question,
  recommendedOptions,
  type Session,
} from '@askfirst/protocol';
import { credentialHider } from '@askfirst/sessions';
import { readsAsApproval } from '@askfirst/sessions/for-channels';
import { oneLine, quoteQuestion, visible } from '@askfirst/text';
import type { Passage } from './service';

const NAME_CHARACTERS = 30;
const TITLE_CHARACTERS = 200;

export interface Content {
  heading: string;
  summary: string;
  /** From the fullest to the shortest. Only the first is whole. */
  versions: [Passage[], ...Passage[][]];
  /** With its options as they may be shown. */
  question: Question;
  /** A credential was left out of something that an answer would agree to. */
  hidesPartOfApproval: boolean;
  hide(text: string): Promise<string>;
}

/** Telegram turns a tab into one space, which would flatten code. */
export function showable(text: string): string {
  return visible(text).replaceAll('\t', '    ');
}

export function textOf(passages: Passage[]): string {
  return passages.map(({ text }) => text).join('\n\n');
}

function headingOf(session: Session, question: Question): string {
  const { askedBy, client, project, branch, conversation, dialog, questions } = session;
  const asker = [
    askedBy ?? client ?? 'An agent',
    project && `in ${project}`,
    branch && `(${branch})`,
  ]
    .flatMap((part) => (part ? oneLine(part, NAME_CHARACTERS) : []))
    .join(' ');
  return [
    dialog && DIALOG_NAMES[dialog.kind],
    asker,
    conversation && oneLine(conversation.id.slice(-4), NAME_CHARACTERS),
    questions.length > 1 && `${questions.indexOf(question) + 1} of ${questions.length}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function listOptions(question: Question): string {
  const recommended = recommendedOptions(question);
  const options = question.kind === 'confirm' ? [] : question.options;
  const lines = options.map((option, index) => {
    const description = optionDescription(question, option);
    const mark = recommended.includes(option) ? ' (recommended)' : '';
    return `${index + 1}. ${option}${mark}${description ? `\n    ${description}` : ''}`;
  });
  const isUnmarked = question.recommended && (recommended.length === 0 || options.length === 0);
  return [...lines, ...(isUnmarked ? [`Recommended: ${question.recommended}`] : [])].join('\n');
}

export async function contentOf(session: Session, question: Question): Promise<Content> {
  const hide = credentialHider(session);
  const isTitled = session.questions.every(({ text }) => text !== session.title);
  const written = [
    isTitled ? session.title : '',
    question.text,
    question.why ? `Why: ${question.why}` : '',
    question.details ?? '',
    listOptions(question),
  ];
  const hidden = await Promise.all(written.map(hide));
  const [title = '', text = '', why = '', details = '', options = ''] = hidden.map(showable);
  const summary = quoteQuestion(hidden[1] ?? '');
  const passages = (...all: Passage[]): Passage[] => all.filter((one) => one.text.trim());
  const isApproval = session.isReport === true || readsAsApproval(question);
  // A long task would otherwise come as a file with each of its questions.
  const shownTitle = isApproval ? title : oneLine(title, TITLE_CHARACTERS);
  const lead = [{ text: shownTitle }, { text }, { text: why }];
  return {
    heading: headingOf(session, question),
    summary,
    versions: [
      passages(...lead, { text: details, isCode: true }, { text: options }),
      passages(...lead, { text: options }),
      passages({ text: summary }, { text: options }),
      passages({ text: summary }),
    ],
    question: { ...question, options: await Promise.all(question.options.map(hide)) },
    hidesPartOfApproval: isApproval && hidden.some((part, index) => part !== written[index]),
    hide,
  };
}
