import {
  type AskedQuestion,
  AskfirstError,
  type AskRequest,
  checkJsonShape,
  isBlank,
  LIMITS,
  type Question,
  questionId,
} from '@askfirst/protocol';
import { CONFIRM_OPTIONS, findOption } from './match-option';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Models often send an array as a JSON string, and null for what they leave out. */
export function loosenFields(value: unknown, arrayFields: Record<string, string>): unknown {
  if (!isRecord(value)) return value;
  const decode = (name: string, field: unknown): unknown => {
    if (!Object.hasOwn(arrayFields, name) || typeof field !== 'string') return field;
    checkJsonShape(field, name);
    try {
      return JSON.parse(field);
    } catch {
      throw new AskfirstError(
        'invalid_input',
        `${name} must be an array such as ${arrayFields[name]}, but is a string that is not JSON`,
      );
    }
  };
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, field]) => field !== null)
      .map(([name, field]) => [name, decode(name, field)]),
  );
}

/** One item too many is enough for validation to refuse a list, however long it was. */
function loosenList(list: unknown[], limit: number, loosen: (item: unknown) => unknown): unknown[] {
  return list.slice(0, limit + 1).map(loosen);
}

function loosenQuestion(value: unknown): unknown {
  const question = loosenFields(value, { options: '[{"label": "npm"}]' });
  if (!isRecord(question) || !Array.isArray(question.options)) return question;
  const options = loosenList(question.options, LIMITS.optionsPerQuestion, (option) =>
    typeof option === 'string' ? { label: option } : loosenFields(option, {}),
  );
  return { ...question, options };
}

/** Brings the forms that an ask may take to the one that `AskRequest` describes. */
export function loosenAskRequest(value: unknown): unknown {
  const request = loosenFields(value, { questions: '[{"text": "Which port?"}]' });
  if (!isRecord(request) || !Array.isArray(request.questions)) return request;
  return {
    ...request,
    questions: loosenList(request.questions, LIMITS.questionsPerCall, loosenQuestion),
  };
}

function unlessBlank(text: string | undefined): string | undefined {
  return text === undefined || isBlank(text) ? undefined : text;
}

function toQuestion(asked: AskedQuestion, position: number): Question {
  const refuse = (problem: string): AskfirstError =>
    new AskfirstError('invalid_input', `questions[${position}].${problem}`);
  if (isBlank(asked.text)) throw refuse('text must not be blank');

  const given = (asked.options ?? []).filter(({ label }) => !isBlank(label));
  const labels = [...new Set(given.map(({ label }) => label))];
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
      (findOption(isConfirm ? CONFIRM_OPTIONS : options, recommended) ?? recommended),
    optionDescriptions: descriptions.length > 0 ? Object.fromEntries(descriptions) : undefined,
    topic: unlessBlank(asked.topic),
  };
}

export function toTitledQuestions(request: AskRequest): { title: string; questions: Question[] } {
  const questions = request.questions.map(toQuestion);
  return { title: unlessBlank(request.title) ?? questions[0]?.text ?? '', questions };
}

/** The request for one question with plain options. `field` is the argument that held its text. */
export function singleQuestion(field: string, text: string, options: string[] = []): AskRequest {
  if (isBlank(text)) throw new AskfirstError('invalid_input', `${field} must not be blank`);
  return { questions: [{ text, options: options.map((label) => ({ label })) }] };
}
