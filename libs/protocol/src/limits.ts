const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  /** A task, a question, its details or an option. */
  textCharacters: 200_000,
  /** An answer or a note. */
  answerCharacters: 1_000_000,
  /** A project's or a client's name, and a topic. */
  labelCharacters: 1000,
  /** A conversation's or a message's id, and an idempotency key. */
  idCharacters: 255,
  questionsPerCall: 20,
  questionsPerSession: 200,
  /** Of each: messages, and answers that were changed. */
  exchangesPerSession: 200,
  eventsPerCall: 2000,
  waitSeconds: 86_400,
  optionsPerQuestion: 100,
  factsPerCall: 200,
  /** What a repository says and has decided, for one round. They must fit `jsonValues`. */
  projectFacts: 12_000,
  /** A project's decisions, in its file or in the store. */
  decisionsBytes: 4 * MEGABYTE,
  commentsPerAnswer: 100,
  imagesPerAnswer: 5,
  imageBytes: 5 * MEGABYTE,
  /** An incoming request body or stdio message. */
  messageBytes: 8 * MEGABYTE,
  /** An MCP result. The official clients close the connection at 10 MB. */
  resultBytes: 9_000_000,
  inboxAnswersBytes: 40 * MEGABYTE,
  /** In one JSON text. The largest request that the other limits allow has about 49,000. */
  jsonValues: 50_000,
  jsonDepth: 64,
} as const;

export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'] as const;

/** Such as "8 MB". */
export function inMegabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}

export const DEFAULT_MAX_QUESTIONS = 5;
