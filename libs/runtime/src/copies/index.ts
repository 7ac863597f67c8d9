export { backUp } from './backup';
export { exportSessions } from './export';
export { importSessions } from './import';
export { otherStoreNamedIn, storeNameOf } from './source';
