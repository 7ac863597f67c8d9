import { CATEGORIES, type Category, LIMITS } from '@askfirst/protocol';
import type { Draft } from '../planner';

/** A longer question or option means that the model's output is broken. */
const MOST_CHARACTERS = 2000;
const MOST_TOPIC_CHARACTERS = 80;

interface Option {
  label: string;
  description: string | undefined;
}

function toText(value: unknown): string | undefined {
  if (typeof value !== 'string' || value.length > MOST_CHARACTERS) return undefined;
  return value.trim() || undefined;
}

function toLabel(value: unknown): string | undefined {
  return toText(typeof value === 'number' ? String(value) : value);
}

function toOption(value: unknown): Option | undefined {
  const fields: { label?: unknown; text?: unknown; description?: unknown } =
    typeof value === 'object' && value !== null ? value : { label: value };
  const label = toLabel(fields.label ?? fields.text);
  return label === undefined ? undefined : { label, description: toText(fields.description) };
}

/** By their labels in lower case. Undefined if the list is broken. */
function toOptions(value: unknown): Map<string, Option> | undefined {
  if (!Array.isArray(value) || value.length > LIMITS.optionsPerQuestion) return undefined;
  const options = new Map<string, Option>();
  for (const option of value.map(toOption)) {
    if (!option) return undefined;
    const key = option.label.toLowerCase();
    if (!options.has(key)) options.set(key, option);
  }
  return options;
}

function toWords(value: unknown): string[] {
  return (
    toText(value)
      ?.toLowerCase()
      .match(/[\p{L}\p{M}\p{N}+#]+/gu) ?? []
  );
}

function toCategory(value: unknown): Category | undefined {
  const name = toWords(value).join('_');
  return CATEGORIES.find((category) => category === name);
}

/** Refuses a category's name, under which one remembered answer would settle unrelated questions. */
function toTopic(value: unknown): string | undefined {
  const topic = toWords(value).join('-');
  return topic && topic.length <= MOST_TOPIC_CHARACTERS && !toCategory(value) ? topic : undefined;
}

/**
 * A model's object as a question. Undefined if its text or options are broken, or if it asks for
 * approval, which only a caller may. A broken optional field is just left out.
 */
export function toDraft(object: Record<string, unknown>): Draft | undefined {
  const text = toText(object.text ?? object.question);
  const options = toOptions(object.options ?? object.choices ?? []);
  const [kind] = toWords(object.kind);
  if (!text || !/\p{L}/u.test(text) || !options || kind === 'confirm') return undefined;

  const offered = options.size > 1 ? [...options.values()] : [];
  const suggested = toLabel(object.recommended);
  const recommended =
    offered.length > 0 ? options.get(suggested?.toLowerCase() ?? '')?.label : suggested;
  const described = offered.flatMap(({ label, description }) =>
    description ? [[label, description] as const] : [],
  );
  const why = toText(object.why);
  const topic = toTopic(object.topic);
  return {
    text,
    category: toCategory(object.category) ?? 'other',
    options: offered.map(({ label }) => label),
    kind: offered.length === 0 ? 'text' : kind?.startsWith('multi') ? 'multi' : 'single',
    ...(why && { why }),
    ...(recommended && { recommended }),
    ...(described.length > 0 && { optionDescriptions: Object.fromEntries(described) }),
    ...(topic && { topic }),
  };
}
