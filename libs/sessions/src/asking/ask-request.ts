import {
  type Ask,
  type AskedQuestion,
  AskfirstError,
  type AskRequest,
  isBlank,
  type Question,
  questionId,
} from '@askfirst/protocol';
import { CONFIRM_OPTIONS, findOption } from '../answering/match-option';

function unlessBlank(text: string | undefined): string | undefined {
  return text === undefined || isBlank(text) ? undefined : text;
}

function evenlySpaced(text: string): string {
  return text.normalize().trim().replace(/\s+/g, ' ');
}

type AskedOption = NonNullable<AskedQuestion['options']>[number];

/** Of options that differ only in spacing, and so look the same, the first stays. */
function distinctOptions({ options = [] }: AskedQuestion): Map<string, AskedOption> {
  const distinct = new Map<string, AskedOption>();
  for (const option of options.filter(({ label }) => !isBlank(label))) {
    const key = evenlySpaced(option.label);
    const { label, description = option.description } = distinct.get(key) ?? option;
    distinct.set(key, { label, description });
  }
  return distinct;
}

function toQuestion(asked: AskedQuestion, position: number): Question {
  const refuse = (problem: string): AskfirstError =>
    new AskfirstError('invalid_input', `questions[${position}].${problem}`);
  if (isBlank(asked.text)) throw refuse('text must not be blank');

  const distinct = distinctOptions(asked);
  const given = [...distinct.values()];
  const labels = given.map(({ label }) => label);
  const isConfirm = asked.kind === 'confirm';
  if (isConfirm && labels.some((label) => !findOption(CONFIRM_OPTIONS, label))) {
    throw refuse('options do not go with kind confirm, which is yes or no. Use kind single');
  }

  const options = isConfirm ? [] : labels;
  const descriptions = isConfirm
    ? []
    : given.flatMap(({ label, description }) => (description ? [[label, description]] : []));
  const recommended = unlessBlank(asked.recommended);
  return {
    id: questionId(position),
    text: asked.text,
    category: 'other',
    options,
    kind: isConfirm ? 'confirm' : options.length > 0 ? (asked.kind ?? 'single') : 'text',
    details: unlessBlank(asked.details),
    why: unlessBlank(asked.why),
    recommended:
      recommended &&
      (findOption(isConfirm ? CONFIRM_OPTIONS : options, recommended) ??
        distinct.get(evenlySpaced(recommended))?.label ??
        recommended),
    optionDescriptions: descriptions.length > 0 ? Object.fromEntries(descriptions) : undefined,
    topic: unlessBlank(asked.topic),
  };
}

export function toTitledQuestions(request: Ask): { title: string; questions: Question[] } {
  const { permission: given } = request;
  const permission = given && { tool: given.tool, input: given.input };
  const questions = request.questions
    .map(toQuestion)
    .map((one) => (permission ? { ...one, permission } : one));
  return { title: unlessBlank(request.title) ?? questions[0]?.text ?? '', questions };
}

/** The request for one question with plain options. `field` is the argument that held its text. */
export function singleQuestion(field: string, text: string, options: string[] = []): AskRequest {
  if (isBlank(text)) throw new AskfirstError('invalid_input', `${field} must not be blank`);
  return { questions: [{ text, options: options.map((label) => ({ label })) }] };
}
