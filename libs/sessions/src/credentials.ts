// A credential goes to the agent that asked for it, and nowhere else: not into the decisions file,
// which is for committing, and not to a model.
import { type Answer, answerText } from '@askfirst/protocol';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';

type Said = Pick<Answer, 'question' | 'answer' | 'note'>;

/** Ends on the secret itself: "Which token should I use?", but not "Which token format?". */
const ASKS_FOR_SECRET =
  /(?:pass(?:word|phrase)|secret|token|credentials?|(?:api|access|private|licen[cs]e|signing)[ _-]?key)\b(?! +(?!(?:for|of|to|should|shall|do|does|is|that)\b)\p{L})/iu;
const NAMES_A_SECRET =
  /(?:password|passwd|secret|token|api[_-]?key)["']?(?:=|: ?| is )["']?(\S+)/gi;
const WORDS_OR_PLACEHOLDER = /^(?:[\p{L}_.,'’-]+|\$\{?\w+\}?|<.*>)$/u;
const SHORTEST_SECRET = 6;
const SHORTEST_RANDOM_KEY = 20;

function couldBeSecret(word: string): boolean {
  return word.length >= SHORTEST_SECRET && !/\s/.test(word) && !WORDS_OR_PLACEHOLDER.test(word);
}

/** A made key jumps between capitals, small letters and digits far more often than a name does. */
function looksRandom(word: string): boolean {
  if (word.length < SHORTEST_RANDOM_KEY || !/[A-Z]/.test(word) || !/\d/.test(word)) return false;
  const pieces = word.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return pieces.length * 4 >= word.length;
}

/** Runs secretlint's rules without its engine, which needs a newer Node and keeps a profile. */
async function loadKnownFormats(): Promise<(text: string) => boolean> {
  const { rules } = await import('@secretlint/secretlint-rule-preset-recommend');
  let isFound = false;
  const context = {
    createTranslator: () => () => undefined,
    report: () => (isFound = true),
  } as unknown as SecretLintRuleContext;
  const scanners = rules
    .filter(({ meta }) => meta.type === 'scanner')
    .map((rule) => rule.create(context, {}));
  return (content) => {
    isFound = false;
    for (const scanner of scanners)
      void scanner.file?.({ content, ext: '' } as SecretLintSourceCode);
    return isFound;
  };
}

let knownFormats: ReturnType<typeof loadKnownFormats> | undefined;

export async function holdsCredential({ question, answer, note = '' }: Said): Promise<boolean> {
  const given = answerText(answer ?? '');
  const text = `${given}\n${note}`;
  return (
    (ASKS_FOR_SECRET.test(question) && couldBeSecret(given.trim())) ||
    [...text.matchAll(NAMES_A_SECRET)].some(([, value = '']) => couldBeSecret(value)) ||
    (text.match(/[A-Za-z\d]+/g) ?? []).some(looksRandom) ||
    (await (knownFormats ??= loadKnownFormats()))(`${question}\n${text}`)
  );
}

/** The answers as a model may see them. */
export function withoutCredentials(answers: Answer[]): Promise<Answer[]> {
  return Promise.all(
    answers.map(async (given) =>
      (await holdsCredential(given))
        ? { ...given, answer: '(answered with a credential)', note: undefined }
        : given,
    ),
  );
}
