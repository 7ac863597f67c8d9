import * as Type from 'typebox/type';
import { AnswerText, Label, Text } from './primitives';

/** Text in backticks or double quotes, a run of white space, or any other word. */
const PIECE = /```[^]*?```|`[^`]*`|"[^"]*"|“[^“”]*”|\s+|[^\s`"“]+|./gsu;
const PLAIN_WORD = /^[(¿¡]?[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*[),.:;?!？！。…]*$/u;
const CAMEL_CASE = /^\p{Ll}+\p{Lu}\p{Ll}/u;
const CLOSING_MARKS = '?!:？！。… ';

function withoutClosing(text: string): string {
  let end = text.length;
  while (end > 0 && CLOSING_MARKS.includes(text.charAt(end - 1))) end -= 1;
  // A full stop closes a word, but the one in `git add .` is a folder.
  return text.slice(0, end).replace(/(?<=[\p{L}\p{N}`"”)])\.{1,3}$/u, '');
}

/**
 * Equal for two texts that put the same decision. Spacing, closing punctuation and the case of
 * plain words don't count. Signs, flags, paths, code and quotations do.
 */
export function decisionKey(text: string): string {
  const evened = text
    .normalize()
    .trim()
    .replace(PIECE, (piece) => {
      if (piece.trim() === '') return ' ';
      return PLAIN_WORD.test(piece) && !CAMEL_CASE.test(piece) ? piece.toLowerCase() : piece;
    });
  return withoutClosing(evened) || evened;
}

/** The same for a topic, whose words may be joined in any way: `test-runner` is "Test runner". */
export function topicKey(topic: string): string {
  return decisionKey(topic.replace(/(?<=[\p{L}\p{N}])[-_](?=\p{L})/gu, ' '));
}

/** An answer that a person asked to have remembered. */
export const Decision = Type.Object({
  topic: Type.Optional(Label()),
  question: Text(),
  /** Of the question's details, if it had any: its wording then matches only with the same. */
  detailsDigest: Type.Optional(Label()),
  answer: Type.Union([AnswerText, Type.Array(AnswerText)]),
  /** The answer was none of the options. */
  ownWords: Type.Optional(Type.Boolean()),
  note: Type.Optional(AnswerText),
  /** YYYY-MM-DD. A decision written by hand may have none. */
  date: Type.Optional(Label()),
});
export type Decision = Type.Static<typeof Decision>;

/** What a decision is about. */
export type DecisionSubject = Pick<Decision, 'topic' | 'question' | 'detailsDigest'>;

/** Two decisions that share one of these keys are about the same thing. The first is the wording's. */
export function identityKeys({ topic, question, detailsDigest = '' }: DecisionSubject): string[] {
  const wording = `question ${detailsDigest} ${decisionKey(question)}`;
  return topic ? [wording, `topic ${topicKey(topic)}`] : [wording];
}

/** Whether a decision gives way to one of these. */
export function isReplacedBy(later: Decision[]): (decision: Decision) => boolean {
  const keys = new Set(later.flatMap(identityKeys));
  return (decision) => identityKeys(decision).some((key) => keys.has(key));
}

export const ProjectName = Label({
  description: 'A name, never a folder to read. Answers are remembered under it',
});

/** The project of an agent that has no folder. Each key's name has projects of its own. */
export interface NamedProject {
  project: string;
  askedBy?: string;
}

export interface StoredDecisions extends NamedProject {
  /** The latest last. */
  decisions: Decision[];
}

/** A project's decision, as a person sees it. */
export const ListedDecision = Type.Object({
  id: Type.String({ description: 'For /inbox/forget' }),
  project: Type.Optional(Type.String({ description: 'For a decision in the store' })),
  askedBy: Type.Optional(Type.String({ description: 'The name of the keys that it answers' })),
  topic: Type.Optional(Type.String()),
  question: Type.String(),
  answer: Type.String(),
  date: Type.Optional(Type.String()),
  hasDetails: Type.Boolean({ description: 'The wording matches only with the details it had' }),
  questionIds: Type.Array(Type.String(), { description: "The session's questions that it fits" }),
});
export type ListedDecision = Type.Static<typeof ListedDecision>;

export const DecisionList = Type.Object({
  decisions: Type.Array(ListedDecision),
  warnings: Type.Array(Type.String(), { description: 'Entries of the file that are not used' }),
});
export type DecisionList = Type.Static<typeof DecisionList>;

export const ForgetRequest = Type.Object({
  sessionId: Type.Optional(Type.String({ description: 'Needed for a decision in a file' })),
  id: Type.String(),
});
export type ForgetRequest = Type.Static<typeof ForgetRequest>;
