// Apart from the schemas, so that the page can use these and carry no TypeBox.
import type { Comment } from './answer';
import type { Question } from './question';

const MOST_COMMAS_IN_OPTION = 20;

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/** An answer as one string: a list is joined with commas. */
export function answerText(value: string | string[]): string {
  return Array.isArray(value) ? value.join(', ') : value;
}

/** Each comment under its quotation, for a reader of plain text. */
export function commentsText(comments: Comment[]): string {
  return comments
    .map(({ quote, text }) => `On this passage:\n${quote.replace(/^/gm, '> ')}\nComment: ${text}`)
    .join('\n\n');
}

/** An option's description. An option may be called "constructor", hence the own-key check. */
export function optionDescription(question: Question, option: string): string | undefined {
  const descriptions = question.optionDescriptions ?? {};
  return Object.hasOwn(descriptions, option) ? descriptions[option] : undefined;
}

/** The options that a recommendation names: one, or for a multi several with commas between. */
export function recommendedOptions({ kind, options, recommended = '' }: Question): string[] {
  if (options.includes(recommended)) return [recommended];
  if (kind !== 'multi') return [];
  const byName = new Map(options.map((option) => [option.toLowerCase(), option]));
  const named = new Set<string>();
  // An option may hold commas itself, so parts are gathered until they spell one.
  let gathered: string[] = [];
  for (const part of recommended.split(',')) {
    const name = [...gathered, part].join(',').trim();
    const option = options.includes(name) ? name : byName.get(name.toLowerCase());
    if (option !== undefined) named.add(option);
    gathered = option === undefined ? [...gathered, part] : [];
    if (gathered.length > MOST_COMMAS_IN_OPTION) return [];
  }
  return gathered.length > 0 ? [] : options.filter((option) => named.has(option));
}

/** What Remember will answer from now on, for the person to read before they tick it. */
export function rememberScope({ topic, details }: Question): string {
  const same = details ? 'this same question with these same details' : 'this same question';
  return topic
    ? `Answers ${same}, and any other on the topic “${topic}”.`
    : `Answers only ${same}.`;
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}
