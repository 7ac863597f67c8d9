import type { Question } from '@askfirst/protocol';

export type Draft = Omit<Question, 'id'>;
