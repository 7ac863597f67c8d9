// `askfirst/sessions`. The index has the helpers that only askfirst's own programs use.
export type { AgentClient, Caller, Outcome, PersonClient } from '@askfirst/protocol';
export { AskfirstError } from '@askfirst/protocol';
export { type ClientOptions, type Clients, createClients, type LocalClients } from './clients';
export { type AgentInProject, inProject } from './in-project';
export { briefOf } from './reading/brief';
export type { Arrival } from './transfer';
export type { Act, Actor, Machine, ServerHooks } from './types';
