import { type InboxSession, optionDescription, type Question } from '@askfirst/protocol';
import type { ElicitRequestFormParams } from '@modelcontextprotocol/server';

type Schema = ElicitRequestFormParams['requestedSchema'];
type Field = Schema['properties'][string];

export interface FormStyle {
  /** The name of the only question's field, in place of its id. */
  soleField?: string;
  /** A field can be a list, from the 2025-11-25 revision on. */
  hasLists: boolean;
}

export const REMEMBER_FIELD = 'remember';

export function fieldName({ id }: Question, { soleField }: FormStyle): string {
  return soleField ?? id;
}

export function ownWordsField(question: Question, style: FormStyle): string {
  return `${fieldName(question, style)}_other`;
}

export function openQuestions({ questions, open }: InboxSession): Question[] {
  return questions.filter(({ id }) => open.includes(id));
}

function joinLines(...lines: (string | false | undefined)[]): string | undefined {
  return lines.filter(Boolean).join('\n') || undefined;
}

/** No field has a default, because a client that submits the form unseen would send it back. */
function answerField(question: Question, { hasLists }: FormStyle, isAlone: boolean): Field {
  const { text, details, why, kind, options, recommended } = question;
  const isTypedList = kind === 'multi' && !hasLists;
  const labels = {
    title: isAlone && kind !== 'confirm' ? 'Your answer' : text,
    description: joinLines(
      !isAlone && details,
      why,
      ...options.map((option) => {
        const description = optionDescription(question, option);
        return description && `${option}: ${description}`;
      }),
      isTypedList && `Any of these, with commas between: ${options.join(', ')}`,
      kind === 'text' && options.length > 0 && `For example: ${options.join(', ')}`,
      recommended && `Recommended: ${recommended}`,
    ),
  };
  if (kind === 'confirm') return { type: 'boolean', ...labels };
  if (kind === 'text' || isTypedList) return { type: 'string', ...labels };
  if (kind === 'single') return { type: 'string', enum: options, ...labels };
  return { type: 'array', items: { type: 'string', enum: options }, ...labels };
}

/** One form for all of a session's open questions. */
export function toForm(session: InboxSession, style: FormStyle): ElicitRequestFormParams {
  const questions = openQuestions(session);
  const alone = questions.length === 1 ? questions[0] : undefined;
  const properties: Schema['properties'] = {};
  for (const question of questions) {
    properties[fieldName(question, style)] = answerField(question, style, question === alone);
    if (question.kind === 'single' || question.kind === 'multi') {
      properties[ownWordsField(question, style)] = {
        type: 'string',
        title: 'Or in your own words',
      };
    }
  }
  if (questions.some(({ id }) => session.rememberable.includes(id))) {
    properties[REMEMBER_FIELD] = { type: 'boolean', title: 'Remember for this project' };
  }

  const hasOneWay = alone && !session.acceptsBlank && ['text', 'confirm'].includes(alone.kind);
  const paragraphs = new Set([session.title, alone?.text, alone?.details].filter(Boolean));
  return {
    mode: 'form',
    message: [...paragraphs].join('\n\n'),
    requestedSchema: {
      type: 'object',
      properties,
      ...(hasOneWay && { required: [fieldName(alone, style)] }),
    },
  };
}
