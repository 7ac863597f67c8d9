export { createEngine } from './engine';
export { Subject } from './planner';
export type * from './types';
