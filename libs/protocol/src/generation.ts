import * as Type from 'typebox/type';
import { LIMITS } from './limits';
import { StringEnum, Text, Warnings } from './primitives';
import { Question } from './question';

/** Something already known, which is therefore not asked. */
export const Fact = Type.Object({ topic: Text(), value: Text(), evidence: Text() });
export type Fact = Type.Static<typeof Fact>;

/** How the evidence of a remembered answer begins, for each place where one is kept. */
export const DECISION_EVIDENCE = { file: '.askfirst/decisions.yaml', store: 'remembered answer' };

export const ENGINE_NAMES = ['groq', 'model', 'agent', 'offline'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

/** How a round of questions came about. */
export const Generation = Type.Object({
  engine: StringEnum(ENGINE_NAMES),
  known: Type.Array(Fact),
  warnings: Type.Array(Type.String()),
  ready: Type.Boolean({ description: 'The task is clear enough to start' }),
  fit: Type.Optional(
    StringEnum(['matched', 'general'], {
      description: "Where the planner asked: general if it knows nothing of the task's subject",
    }),
  ),
  openPoints: Type.Optional(
    Type.Array(Type.String(), { description: 'What the task itself marks as undecided' }),
  ),
});
export type Generation = Type.Static<typeof Generation>;

export const GenerateRequest = Type.Object({
  taskDescription: Text({ description: 'The task, as it was given' }),
  sessionId: Type.Optional(Type.String({ description: 'An earlier session to return' })),
  followUp: Type.Optional(
    Type.Boolean({ description: 'With sessionId: add the questions that its answers raise' }),
  ),
  maxQuestions: Type.Optional(
    Type.Integer({ minimum: 1, maximum: LIMITS.questionsPerCall, description: 'Default 5' }),
  ),
  facts: Type.Optional(Type.Array(Fact, { maxItems: LIMITS.factsPerCall })),
});
export type GenerateRequest = Type.Static<typeof GenerateRequest>;

/** With what the program that asks adds to its agent's arguments. */
export const RoundOrder = Type.Object({
  ...GenerateRequest.properties,
  isInterview: Type.Optional(
    Type.Boolean({
      description: 'A person answers while the questions come, so each is stored at once, and kept',
    }),
  ),
  projectFacts: Type.Optional(
    Type.Array(Fact, {
      maxItems: LIMITS.projectFacts,
      description: "From the project's manifests and decisions file",
    }),
  ),
  warnings: Warnings,
});
export type RoundOrder = Type.Static<typeof RoundOrder>;

export const GenerateResult = Type.Object({
  sessionId: Type.String(),
  taskDescription: Type.String(),
  questions: Type.Array(Question),
  newQuestionIds: Type.Optional(
    Type.Array(Type.String(), { description: 'Those that a follow-up round added' }),
  ),
  ...Generation.properties,
});
export type GenerateResult = Type.Static<typeof GenerateResult>;
