export { type AgentOptions, createAgent, findInstalledAgents } from './agent';
export type { FieldText, FormHabits } from './form';
export { clientOfShell, formHabitsOf } from './known-clients';
