export { createEngine } from './engine';
export type { Subject } from './planner';
export type * from './types';
