import type { FieldText, FormHabits } from '@askfirst/agents';
import {
  LIMITS,
  type InboxSession,
  optionDescription,
  type Question,
  rememberScope,
} from '@askfirst/protocol';
import { bytesInResult, choicesOf } from '@askfirst/sessions';
import { visible } from '@askfirst/text';
import type { ElicitRequestFormParams } from '@modelcontextprotocol/server';

type Property = ElicitRequestFormParams['requestedSchema']['properties'][string];
type Field = FieldText & { type: 'string' | 'boolean' | 'array' };

export interface FormStyle extends FormHabits {
  /** The name of the only question's field, in place of its id. */
  soleField?: string;
}

/** What a person is shown. Its reply can answer nothing else. */
export interface Form {
  sessionId: string;
  asked: { question: Question; field: string; mayRemember: boolean }[];
  acceptsBlank: boolean;
  params: ElicitRequestFormParams;
}

export const REMEMBER_FIELD = 'remember';
/** The first choice, for a client that may start with that one chosen. */
export const NO_ANSWER = '(no answer)';

export function ownWordsField(field: string): string {
  return `${field}_other`;
}

function toLines(lines: (string | false | undefined)[]): string {
  return visible([...new Set(lines)].filter(Boolean).join('\n'));
}

function notesOn(question: Question): (string | false | undefined)[] {
  const { details, why, kind, options, recommended } = question;
  return [
    details,
    why,
    ...options.map((option) => {
      const description = optionDescription(question, option);
      return description && `${option}: ${description}`;
    }),
    kind === 'text' && options.length > 0 && `For example: ${options.join(', ')}`,
    recommended && `Recommended: ${recommended}`,
  ];
}

/** No field has a default, because a client that submits the form unseen would send it back. */
function inputFor(
  question: Question,
  style: FormStyle,
): Pick<Field, 'type' | 'choices'> & { hint?: string } {
  const choices = choicesOf(question).map(visible);
  const oneOf = { choices: style.startsUnset ? choices : [NO_ANSWER, ...choices] };
  switch (question.kind) {
    case 'text':
      return { type: 'string' };
    case 'single':
      return { type: 'string', ...oneOf };
    case 'confirm':
      if (style.sendsOnDigit) return { type: 'string', hint: 'Type yes or no' };
      return style.startsUnset ? { type: 'boolean' } : { type: 'string', ...oneOf };
    case 'multi':
      return style.showsLists
        ? { type: 'array', choices }
        : { type: 'string', hint: `Any of these, with commas between: ${choices.join(', ')}` };
  }
}

function rememberField(questions: Question[], { startsUnset }: FormStyle): Field {
  const scopes = new Set(questions.map(rememberScope));
  return {
    name: REMEMBER_FIELD,
    title: 'Remember for this project',
    description: toLines(
      scopes.size === 1 ? [...scopes] : questions.map((one) => `${one.text} ${rememberScope(one)}`),
    ),
    ...(startsUnset ? { type: 'boolean' } : { type: 'string', choices: ['no', 'yes'] }),
  };
}

function toProperty({ type, title, description, choices }: Field): Property {
  const labels = { title, description: description || undefined };
  if (type === 'array') return { type, items: { type: 'string', enum: choices ?? [] }, ...labels };
  if (type === 'boolean') return { type, ...labels };
  return choices ? { type, enum: choices, ...labels } : { type, ...labels };
}

/** One form for a session's open questions, or none if this client would not show them whole. */
export function toForm(session: InboxSession, style: FormStyle): Form | undefined {
  // An agent that waits on it could otherwise have its own client grant the permission.
  if (session.dialog) return undefined;
  const { sessionId, acceptsBlank } = session;
  const questions = session.questions.filter(({ id }) => session.open.includes(id));
  // A message has more room than a field, so a single question goes there.
  const alone = questions.length === 1 ? questions[0] : undefined;
  const message = toLines([session.title, ...(alone ? [alone.text, ...notesOn(alone)] : [])]);
  const nameOf = ({ id }: Question): string => (alone && style.soleField) ?? id;

  const fields = questions.flatMap((question): Field[] => {
    const { hint, ...input } = inputFor(question, style);
    const field = {
      ...input,
      name: nameOf(question),
      title: alone ? 'Your answer' : visible(question.text),
      description: toLines([...(alone ? [] : notesOn(question)), hint]),
      isApproval: acceptsBlank || question.kind === 'confirm',
    };
    if (question.kind !== 'single' && question.kind !== 'multi') return [field];
    const name = ownWordsField(field.name);
    return [field, { name, type: 'string', title: 'Or in your own words' }];
  });
  const hasTwins = fields.some(({ choices = [] }) => new Set(choices).size < choices.length);
  const fits = (shown: Parameters<FormStyle['showsWhole']>[0]): boolean =>
    bytesInResult(shown) < LIMITS.resultBytes && style.showsWhole(shown);
  if (hasTwins || !fits({ message, fields })) return undefined;

  const rememberable = questions.filter(({ id }) => session.rememberable.includes(id));
  const withRemember = [...fields, rememberField(rememberable, style)];
  const offersRemember = rememberable.length > 0 && fits({ message, fields: withRemember });
  const hasOneWay =
    alone && !acceptsBlank && (alone.kind === 'text' || fields[0]?.type === 'boolean');
  return {
    sessionId,
    acceptsBlank,
    asked: questions.map((question) => ({
      question,
      field: nameOf(question),
      mayRemember: offersRemember && rememberable.includes(question),
    })),
    params: {
      mode: 'form',
      message,
      requestedSchema: {
        type: 'object',
        properties: Object.fromEntries(
          (offersRemember ? withRemember : fields).map((field) => [field.name, toProperty(field)]),
        ),
        ...(hasOneWay && { required: [nameOf(alone)] }),
      },
    },
  };
}

/** Those of these question ids that the form shows. */
export function shownIn({ asked }: Form, ids: string[]): string[] {
  return ids.filter((id) => asked.some(({ question }) => question.id === id));
}
