export { type AgentOptions, createAgent, findInstalledAgents } from './agent';
export type { FieldText, FormHabits } from './form';
export { formHabitsOf } from './known-clients';
export { isAgentsShell, refuseAgents } from './shell';
