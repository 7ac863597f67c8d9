// What a shell would assign, for text that needs no command to be run. unbash does the parsing.
import { homedir } from 'node:os';
import { parse, type Word, type WordPart } from 'unbash';

/** Why a value cannot be read whole. It never quotes the value, which may be a secret. */
export class Unreadable extends Error {}

export type Reading = string | Unreadable;
export type Variables = (name: string) => Reading | undefined;

const QUOTE_IT = 'Put the value in single quotes';
const NOT_EXPANDED = `has a $ or \` that only a shell could expand. Write the value out, in single quotes if that character is part of it`;
const NAME = /^[A-Za-z_]\w*$/;
/** The parser wants an assignment, and the name makes no difference. */
const LEFT_SIDE = 'v=';
/** Nobody escapes other characters, so before them a backslash was meant to stay, as in `C:\Users`. */
const ESCAPE = /\\[ $`"'\\#&;|<>()!*?~]/g;

function variable(name: string, variables: Variables, otherwise?: () => string): string {
  if (!NAME.test(name)) throw new Unreadable(NOT_EXPANDED);
  const value = variables(name);
  if (value instanceof Unreadable) throw new Unreadable('uses a variable that cannot be read');
  if (typeof value === 'string' && value !== '') return value;
  if (otherwise) return otherwise();
  throw new Unreadable(
    'uses a variable that is not set. Set it, or write the value out, in single quotes if the $ is part of it',
  );
}

function partsOf(word: Word): readonly WordPart[] {
  return word.parts ?? [{ ...word, type: 'Literal', text: word.text, value: word.value }];
}

function expandPart(part: WordPart, variables: Variables): string {
  const expandAll = (parts: readonly WordPart[]): string =>
    parts.map((inner) => expandPart(inner, variables)).join('');
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
      return part.value;
    case 'DoubleQuoted':
      return expandAll(part.parts);
    case 'SimpleExpansion':
      return variable(part.text.slice(1), variables);
    case 'ParameterExpansion': {
      const { parameter, operation, text } = part;
      if (text === `\${${parameter}}`) return variable(parameter, variables);
      // Shells disagree about quotes in a default.
      const hasPlainDefault = text.startsWith(`\${${parameter}:-`) && !/['"\\~]/.test(text);
      if (operation?.type !== 'Default' || !hasPlainDefault) throw new Unreadable(NOT_EXPANDED);
      return variable(parameter, variables, () => expandAll(partsOf(operation.operand)));
    }
    // An assignment takes patterns as they are.
    case 'Glob':
    case 'BraceExpansion':
      if (/[$`'"\\\s]/.test(part.text)) throw new Unreadable(`has a pattern in it. ${QUOTE_IT}`);
      return part.text;
    default:
      throw new Unreadable(NOT_EXPANDED);
  }
}

function expandWord(word: Word, variables: Variables): string {
  const parts = partsOf(word);
  const startsAtHome = /^~($|\/)/.test(word.text);
  const unquoted = parts
    .map(({ type, text }) => (/^(Literal|Glob|BraceExpansion)$/.test(type) ? text : '_'))
    .join('')
    .replace(ESCAPE, '_')
    .slice(startsAtHome ? 1 : 0);
  if (unquoted.includes('\\')) {
    throw new Unreadable(`has a backslash that a shell would drop. ${QUOTE_IT}`);
  }
  if (/(^|:)~/.test(unquoted)) {
    throw new Unreadable(`has a ~ that a shell may take for a home folder. ${QUOTE_IT}`);
  }
  const value = parts.map((part) => expandPart(part, variables)).join('');
  return startsAtHome ? homedir() + value.slice(1) : value;
}

/** The word that `text` starts with, and whether its quotes and brackets are closed. */
function firstWord(text: string): { word?: Word; isClosed: boolean } {
  const { commands, errors = [] } = parse(LEFT_SIDE + text);
  const command = commands[0]?.command;
  const [assignment] = command?.type === 'Command' ? command.prefix : [];
  const value = assignment?.type === 'Assignment' ? assignment.value : undefined;
  const word = value?.type === 'Word' ? value : undefined;
  return { word, isClosed: !errors.some(({ pos }) => pos < (word?.end ?? 0)) };
}

function isWholeLine(word: Word, text: string): boolean {
  return /^([ \t]+(#.*)?)?(\n|$)/.test(text.slice(word.text.length));
}

/** What `NAME=text` would assign. */
export function readShellValue(text: string, variables: Variables): Reading {
  const { word, isClosed } = firstWord(text);
  if (!isClosed) return new Unreadable('has a quote or bracket that is not closed');
  if (!word || !isWholeLine(word, text)) {
    return new Unreadable(
      `has a space or one of & ; | < > ( ), where a shell would end it. ${QUOTE_IT}`,
    );
  }
  try {
    return expandWord(word, variables);
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

/** The quoted text that `text` starts with, over any number of lines, if nothing else follows it. */
export function leadingQuotation(text: string): string | undefined {
  const { word, isClosed } = firstWord(text);
  return isClosed && word?.parts?.length === 1 && isWholeLine(word, text) ? word.text : undefined;
}
