export type { Store } from '@askfirst/store';
export { COMMON, SERVER } from './definitions';
export { createConfiguredEngine } from './engine';
export type { Keys } from './key-rules';
export { createLogger, type Logger } from './logger';
export {
  HOW_TO_ANSWER_LOCALLY,
  openOutbox,
  openRuntime,
  openStore,
  type Runtime,
  wireRuntime,
} from './runtime';
export {
  checkoutFolder,
  loadCertificateSettings,
  loadServerSettings,
  loadSettings,
  type ServerSettings,
  type Settings,
} from './settings';
export { faultOf, isSqliteFileDamaged, type StoreFault } from '@askfirst/store';
