import type { Answer, Fact, Question } from '@askfirst/protocol';

export type Draft = Omit<Question, 'id'>;

export interface PlanRequest {
  taskDescription: string;
  facts?: Fact[];
  maxQuestions?: number;
  /** For a follow-up round: the questions so far, and their answers. */
  asked?: Question[];
  answers?: Answer[];
}

export interface Plan {
  questions: Draft[];
  /** The given facts that bear on the task, and what the task itself states. */
  known: Fact[];
  /** For a model, which gets only the first: those that bear on the task, then the rest but another task's. */
  facts: Fact[];
  warnings: string[];
  /** The task is clear enough to start, and there is no question. */
  ready: boolean;
  /** `general` if the planner knows nothing of the subject. */
  fit: 'matched' | 'general';
  /** The sentences that the task marks as undecided, as written. */
  openPoints: string[];
  /** Whether the task, a fact or an earlier round already answers a question, whoever wrote it. */
  isSettled(draft: Draft): boolean;
}
