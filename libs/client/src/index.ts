export type { AgentClient, Caller, Outcome, PersonClient } from '@askfirst/protocol';
export { AskfirstError } from '@askfirst/protocol';
export { createAgentClient } from './agent';
export type { ClientOptions } from './connection';
export { createPersonClient } from './person';
