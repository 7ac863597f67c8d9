export { type AgentOptions, createAgent, findInstalledAgents } from './agent';
