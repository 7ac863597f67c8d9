// The stdio server loads this as it starts. `./model` and `./setup` are entry points of their own.
export type { FieldText, FormHabits } from './form';
export { type ClientEvent, readHookEvent } from './hooks/read-event';
export type {
  FileEdit,
  GivenAnswer,
  Reply,
  Request as PermissionRequest,
  Waking,
} from './hooks/types';
export { conversationIdIn, dropsResults, formHabitsOf } from './known-clients';
export { isAgentsShell, refuseAgents } from './shell';
