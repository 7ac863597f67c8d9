// What a credential looks like in any text, whatever was asked.
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';

type Range = readonly [start: number, end: number];

const NAMES_A_SECRET =
  /(?:pass(?:word|wd|phrase)|secret|token|(?:api|access|private|secret)[ _-]?key)["']?(?<link>=| = (?=["'])|: ?| is )["']?(?<value>[^\s"']+)|\bBearer (?<bearer>\S+)/dgi;
const WORDS = /^[\p{L}_.,?'’-]+$/u;
const PLACEHOLDER = /^`?(?:\$\{?\w+\}?|<.*>|[A-Z]+(?:_[A-Z\d]+)+)`?[.,]?$/;
const SHORTEST_SECRET = 6;
const SHORTEST_RANDOM_KEY = 20;

export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

/** One word, which is not of a language and stands for no other. */
export function couldBeSecret(word: string): boolean {
  return (
    word.length >= SHORTEST_SECRET && !/\s/.test(word) && !WORDS.test(word) && !isPlaceholder(word)
  );
}

/** A made key jumps between capitals, small letters and digits far more often than a name does. */
function looksRandom(word: string): boolean {
  if (word.length < SHORTEST_RANDOM_KEY || !/[A-Z]/.test(word) || !/\d/.test(word)) return false;
  const pieces = word.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return pieces.length * 4 >= word.length;
}

function randomKeysIn(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { 0: key, index } of text.matchAll(/[\w+/=.-]{20,}/g)) {
    if (key.split(/[^A-Za-z\d]/).some(looksRandom)) ranges.push([index, index + key.length]);
  }
  return ranges;
}

function namedSecretsIn(text: string): Range[] {
  return [...text.matchAll(NAMES_A_SECRET)].flatMap(({ groups = {}, indices }) => {
    const { link = '', bearer = '', value = bearer } = groups;
    // "The password is required" is a sentence, but what is assigned is a value.
    const isAssigned =
      link.includes('=') && value.length >= SHORTEST_SECRET && !isPlaceholder(value);
    const range = indices?.groups?.value ?? indices?.groups?.bearer;
    return range && (isAssigned || couldBeSecret(value)) ? [range] : [];
  });
}

/** Runs secretlint's rules without its engine, which needs a newer Node and keeps a profile. */
async function loadKnownFormats(): Promise<(text: string) => Range[]> {
  const { rules } = await import('@secretlint/secretlint-rule-preset-recommend');
  const found: Range[] = [];
  const context = {
    createTranslator: () => () => undefined,
    report: ({ range }: { range: Range }) => found.push(range),
  } as unknown as SecretLintRuleContext;
  const scanners = rules
    .filter(({ meta }) => meta.type === 'scanner')
    .map((rule) => rule.create(context, {}));
  return (content) => {
    for (const scanner of scanners)
      void scanner.file?.({ content, ext: '' } as SecretLintSourceCode);
    return found.splice(0);
  };
}

let knownFormats: ReturnType<typeof loadKnownFormats> | undefined;

/** Where the text has something that looks like a credential. The ranges may overlap. */
export async function findCredentials(text: string): Promise<Range[]> {
  const knownFormatsIn = await (knownFormats ??= loadKnownFormats());
  return [...knownFormatsIn(text), ...namedSecretsIn(text), ...randomKeysIn(text)];
}
