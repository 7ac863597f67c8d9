export type { Store } from '@askfirst/store';
export { COMMON, SERVER } from './definitions';
export { createConfiguredEngine } from './engine';
export { createLogger, type Logger } from './logger';
export {
  HOW_TO_ANSWER_LOCALLY,
  openOutbox,
  openRuntime,
  openStore,
  type Runtime,
  wireRuntime,
} from './runtime';
export type { NamedKey } from './setting-types';
export {
  checkoutFolder,
  loadCertificateSettings,
  loadServerSettings,
  loadSettings,
  type ServerSettings,
  type Settings,
} from './settings';
