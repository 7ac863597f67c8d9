import {
  answerText,
  type InboxSession,
  lengthWarning,
  optionDescription,
  type Question,
} from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import { renderMarkdown } from '../markdown';
import { isApproval } from '../state/form';
import { indent, paint } from '../style';

/** The question as it is read: all but the controls. */
export function describeQuestion(session: InboxSession, question: Question, label: string): string {
  const { id, text, details, why, recommended } = question;
  const assumed = session.answers.find((one) => one.questionId === id && one.source === 'assumed');
  const asides = [
    why,
    assumed && `The agent went on with: ${answerText(assumed.answer ?? '')}`,
    isApproval(question) && recommended && `Recommended: ${recommended}`,
  ].flatMap((aside) => (aside ? paint('dim', visible(aside)) : []));
  const heading = text.includes('\n') ? renderMarkdown(text) : paint('bold', renderMarkdown(text));
  const warning = lengthWarning(question);
  const below = [
    ...(warning ? [paint('yellow', warning)] : []),
    ...(details ? [`\n${renderMarkdown(details)}\n`] : []),
    ...asides,
  ];
  return [`${paint('cyan', label)} ${heading}`, ...below.map((part) => indent(part))].join('\n');
}

export function describeOption(question: Question, option: string, isRecommended: boolean): string {
  const description = optionDescription(question, option);
  const asides = [isRecommended && ' (recommended)', description && ` · ${visible(description)}`];
  return visible(option) + paint('dim', asides.filter(Boolean).join(''));
}
