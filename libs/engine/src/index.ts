export { createEngine } from './engine';
export { METHOD } from './method';
export { Subject } from './planner';
export type * from './types';
