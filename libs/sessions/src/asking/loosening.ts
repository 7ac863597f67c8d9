// Models are loose with arguments. What has a plain meaning is brought to the schema's form before
// validation, and the names of what has none go back to the caller.
import { AskfirstError, checkJsonShape } from '@askfirst/protocol';

/** As much of a JSON Schema as matters here. */
interface Shape {
  type?: string;
  enum?: readonly string[];
  properties?: Record<string, Shape>;
  required?: readonly string[];
  items?: Shape;
  maxItems?: number;
}

type Fields = Record<string, unknown>;

/** What other question tools call our fields. */
const OTHER_NAMES: Record<string, string[]> = {
  taskDescription: ['task'],
  prompt: ['question', 'message', 'text'],
  message: ['question', 'prompt', 'text'],
  text: ['question', 'prompt', 'message'],
  details: ['description', 'context'],
  options: ['choices'],
  choices: ['options'],
  predefinedOptions: ['options', 'choices'],
  recommended: ['recommendation', 'default'],
  label: ['text', 'title', 'name', 'value'],
};

const KIND_WORDS: [kind: string, words: RegExp][] = [
  ['multi', /^(?:multi|multiselect|multiple|checkbox(?:es)?)$/],
  ['single', /^(?:single(?:choice|select)?|choice|select|radio|multiplechoice)$/],
  ['confirm', /^(?:confirm(?:ation)?|approval|bool(?:ean)?|yesno)$/],
  ['text', /^(?:(?:free)?text|string|input|open(?:ended)?|freeform)$/],
];
const MULTI_FLAG = /^(?:multiselect|multiple|allowmultiple)$/;

/** Where a number means its digits, as among the options 80 and 443. */
const NUMBER_AS_TEXT = /(?:\]|\.label|\.recommended)$/;

const MOST_NAMED = 20;
const LONGEST_NAME = 80;

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `max_questions` and `MaxQuestions` are both `maxquestions`. */
function squeezed(name: unknown): string {
  return typeof name === 'string' ? name.toLowerCase().replace(/[\s_/-]/g, '') : '';
}

function toBoolean(value: unknown): unknown {
  return /^(?:true|false)$/.test(squeezed(value)) ? squeezed(value) === 'true' : value;
}

/** Turns `type` and `multiSelect` into a question's `kind`, unless it has one. */
function withKind(question: Fields): Fields {
  const kindOf = (word: unknown): string | undefined =>
    KIND_WORDS.find(([, words]) => words.test(squeezed(word)))?.[0];
  const { kind, type, ...rest } = question;
  const flag = Object.keys(rest).find((name) => MULTI_FLAG.test(squeezed(name)));
  const isMulti = flag === undefined ? undefined : toBoolean(rest[flag]);
  const named = kindOf(kind) ?? kind ?? kindOf(type);
  const result = isMulti === true && (named ?? 'single') === 'single' ? 'multi' : named;
  const isHonoured = isMulti === (result === 'multi');
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([name]) => name !== flag || !isHonoured)),
    kind: result,
    type: named !== undefined && kindOf(type) === named ? undefined : type,
  };
}

function loosenObject(
  { properties = {} }: Shape,
  value: Fields,
  path: string,
  ignored: string[],
): Fields {
  const names = Object.keys(properties);
  const given = Object.entries('kind' in properties ? withKind(value) : value).filter(
    ([, field]) => field !== null && field !== undefined,
  );
  const fields = new Map(given.filter(([name]) => names.includes(name)));
  const pathTo = (name: string): string => (path ? `${path}.${name}` : name);
  for (const [name, field] of given.filter(([name]) => !names.includes(name))) {
    const meant =
      names.find((known) => squeezed(known) === squeezed(name)) ??
      names.find((known) => OTHER_NAMES[known]?.includes(squeezed(name)));
    if (meant === undefined || fields.has(meant)) ignored.push(pathTo(name.slice(0, LONGEST_NAME)));
    else fields.set(meant, field);
  }
  return Object.fromEntries(
    [...fields].map(([name, field]) => [
      name,
      loosenValue(properties[name] ?? {}, field, pathTo(name), ignored),
    ]),
  );
}

function decodeList({ items }: Shape, text: string, path: string): unknown {
  const example = items?.required ? `{"${items.required[0]}": "one"}` : '"one", "two"';
  checkJsonShape(text, path);
  try {
    return JSON.parse(text);
  } catch {
    throw new AskfirstError(
      'invalid_input',
      `${path} must be an array such as [${example}], but is a string that is not JSON`,
    );
  }
}

function loosenValue(shape: Shape, value: unknown, path: string, ignored: string[]): unknown {
  switch (shape.type) {
    case 'object': {
      // An option or a question may come as just its text.
      const [main] = shape.required ?? [];
      const isBare = path !== '' && main !== undefined && /string|number/.test(typeof value);
      const object = isBare ? { [main]: value } : value;
      return isRecord(object) ? loosenObject(shape, object, path, ignored) : object;
    }
    case 'array': {
      const list = typeof value === 'string' ? decodeList(shape, value, path) : value;
      if (!Array.isArray(list)) return list;
      // One item too many is enough for validation to refuse a list, however long it was.
      return list
        .slice(0, (shape.maxItems ?? Infinity) + 1)
        .map((item, index) => loosenValue(shape.items ?? {}, item, `${path}[${index}]`, ignored));
    }
    case 'integer':
      return typeof value === 'string' && /^\s*-?\d{1,15}\s*$/.test(value) ? Number(value) : value;
    case 'boolean':
      return toBoolean(value);
    default:
      if (typeof value === 'number' && NUMBER_AS_TEXT.test(path)) return String(value);
      if (
        Array.isArray(value) &&
        path.endsWith('.recommended') &&
        value.every((one) => typeof one === 'string')
      )
        return value.join(', ');
      return shape.enum?.find((known) => known === squeezed(value)) ?? value;
  }
}

/** `value` still has to be validated. `warnings` names the arguments that were left out of it. */
export function loosen(schema: object, given: unknown): { value: unknown; warnings: string[] } {
  const ignored: string[] = [];
  const value = loosenValue(schema, given, '', ignored);
  const more = ignored.length > MOST_NAMED ? ` and ${ignored.length - MOST_NAMED} more` : '';
  const names = ignored.slice(0, MOST_NAMED).join(', ') + more;
  return {
    value,
    warnings: names ? [`These arguments were not understood, and were ignored: ${names}.`] : [],
  };
}

/** A result with further warnings. */
export function withWarnings<Result extends { warnings?: string[] }>(
  result: Result,
  warnings: string[],
): Result {
  return warnings.length > 0
    ? { ...result, warnings: [...(result.warnings ?? []), ...warnings] }
    : result;
}
