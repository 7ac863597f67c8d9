export type { Channel, Host, Pairing } from '@askfirst/channels';
export type { Store } from '@askfirst/store';
export { type Access, howToAnswer, inboxAddressOf, openAccess } from './access';
export type { Report } from './copies/report';
export { COMMON, SERVER } from './definitions';
/** @public `npm run docs` reads them from the built library. */
export { PROXY, REMOTE } from './definitions';
export { createConfiguredEngine } from './engine';
export type { Keys } from './key-rules';
export { createLogger, type Logger } from './logger';
export { loadProjects, openRuntime, openStore, type Runtime, wireRuntime } from './runtime';
export { checkServerAddress, withServer, withSetting } from './env-editing';
export {
  CHAT_SETTINGS,
  checkoutFolder,
  databaseFileOf,
  defaultHome,
  hasChannels,
  loadCertificateSettings,
  loadServerSettings,
  loadSettings,
  loadUnfinishedSettings,
  type ServerSettings,
  type Settings,
} from './settings';
export { faultOf, isSqliteFileDamaged, type StoreFault } from '@askfirst/store';

export function loadChannels(): Promise<typeof import('./channels')> {
  return import('./channels');
}

/** Backup, export and import, whose code no server needs at its start. */
export function loadCopying(): Promise<typeof import('./copies')> {
  return import('./copies');
}
