export { lossInReplacing } from './exporting';
export { type Arrival, importSession } from './importing';
export { imageIdsOf, toSessionFile } from './session-file';
export {
  type DecisionsArrival,
  decisionsFileName,
  importDecisions,
  toDecisionsFile,
} from './stored-decisions';
