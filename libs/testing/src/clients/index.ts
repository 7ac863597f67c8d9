export { hasClients } from './installed';
export { type ClientMachine, startClientMachine } from './machine';
export type { Step } from './scripted-model';
export type { Turn } from './wire-formats';
