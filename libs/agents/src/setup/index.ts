export { type Client, findClient, listClients } from './clients';
export { checkEncoding, type Concern, findPredecessors } from './concerns';
export { entryIn, isRemote, isSwitchedOff, launchOf, limitSecondsOf, waitSecondsOf } from './entry';
export type { Table } from './formats/format';
export { type Environment, expand, type Launch, launcherPath } from './launch';
export { type Extras, type Plan, planSetup, planSnippet, type ShellSettings } from './plan';
export { RULES } from './rules';
export { type FileChange, UserFile } from './user-file';
