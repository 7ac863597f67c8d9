import type { Findings } from './types';

export { DECISIONS_FILE } from './decisions/location';
export {
  forgetDecision,
  readDecisions,
  rememberDecision,
  reviewDecisions,
} from './decisions/decisions';
export { describeProject } from './describe';
export type * from './types';

/** What the manifests in and around `dir` say. Its tables and parsers load on first use. */
export async function readFacts(dir: string): Promise<Findings> {
  const { findFacts } = await import('./facts/find');
  return findFacts(dir);
}
