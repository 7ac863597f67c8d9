import type { Answer, Fact, Generation, Question } from '@askfirst/protocol';
import type { Subject } from './planner';

export interface RoundRequest {
  taskDescription: string;
  /** What is already known, and so is not asked. */
  facts?: Fact[];
  /** 5 by default, 20 at most. */
  maxQuestions?: number;
  /** For a follow-up round: the questions asked so far. New ids continue after them. */
  asked?: Question[];
  /** For a follow-up round: the answers given so far. */
  answers?: Answer[];
  /** The project's folder, for a coding agent to read. The engine itself opens no file. */
  directory?: string;
}

export interface RoundOptions {
  /** Aborting ends the model's request, and the round rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface Round extends Generation {
  /** This round's questions only. */
  questions: Question[];
}

export type EngineEvent =
  { type: 'question'; question: Question } | { type: 'complete'; round: Round };

export interface Engine {
  /** Yields each question as soon as it is whole, then the round. Leaving the loop aborts. */
  stream(request: RoundRequest, options?: RoundOptions): AsyncGenerator<EngineEvent, void>;
  /** The same round, all at once. */
  generate(request: RoundRequest, options?: RoundOptions): Promise<Round>;
}

export interface Message {
  role: 'system' | 'user';
  content: string;
}

/** The embedder's own model: the reply's text, in pieces of any size. */
export type Complete = (
  messages: Message[],
  options: { signal: AbortSignal },
) => AsyncIterable<string>;

export interface AgentRequest {
  instructions: string;
  /** The task and what is known, as JSON. */
  prompt: string;
  /** The JSON Schema of the reply. */
  schema: object;
  directory: string | undefined;
  signal: AbortSignal;
}

/** A program that has a model of its own and can read the project. */
export interface CodingAgent {
  /** What warnings call it. */
  name: string;
  /** Resolves to the reply's text. If it rejects, the error's message goes into a warning. */
  complete(request: AgentRequest): Promise<string>;
}

export interface GroqSettings {
  apiKey: string;
  model?: string;
  baseUrl?: string;
}

export interface OpenAiCompatibleSettings {
  /** Ends in `/v1`. */
  baseUrl: string;
  model: string;
  apiKey?: string;
}

/** With no model, the offline planner asks. Of several models, the first listed here is used. */
export interface EngineOptions {
  agent?: CodingAgent;
  complete?: Complete;
  openAiCompatible?: OpenAiCompatibleSettings;
  groq?: GroqSettings;
  /** One deadline for a round's model calls, retries included. 45 seconds, or 180 for an agent. */
  deadlineMs?: number;
  /** How long a model may send nothing before it is given up. 15 seconds by default. */
  stallMs?: number;
  /** While this many rounds are with the model, the planner takes the others. 16 by default. */
  maxConcurrentCalls?: number;
  /** Additions to the offline planner's catalogue. */
  subjects?: Subject[];
}
