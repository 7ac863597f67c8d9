export { openOutbox } from '@askfirst/channels';
export type { Store } from '@askfirst/store';
export { type Access, howToAnswer, inboxAddressOf, openAccess } from './access';
export type { Report } from './copies/report';
export { COMMON, SERVER } from './definitions';
/** @public `npm run docs` reads it from the built library. */
export { REMOTE } from './definitions';
export { createConfiguredEngine } from './engine';
export type { Keys } from './key-rules';
export { createLogger, type Logger } from './logger';
export { loadProjects, openRuntime, openStore, type Runtime, wireRuntime } from './runtime';
export { checkServerAddress, withServer } from './server-choice';
export {
  checkoutFolder,
  databaseFileOf,
  defaultHome,
  loadCertificateSettings,
  loadServerSettings,
  loadSettings,
  type ServerSettings,
  type Settings,
} from './settings';
export { faultOf, isSqliteFileDamaged, type StoreFault } from '@askfirst/store';

/** Backup, export and import, whose code no server needs at its start. */
export function loadCopying(): Promise<typeof import('./copies')> {
  return import('./copies');
}
