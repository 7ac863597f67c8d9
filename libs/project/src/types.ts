import type { Decision, Fact } from '@askfirst/protocol';

export interface ProjectInfo {
  /** The folder's real, absolute path. */
  dir: string;
  name: string;
  branch?: string;
  /** For a folder of a linked git worktree: its counterpart in the main checkout. */
  mainDir?: string;
}

export interface Findings {
  facts: Fact[];
  /** Such as a manifest that doesn't parse. */
  warnings: string[];
}

export type { Decision };

export interface Review {
  decisions: Decision[];
  /** Each names the line of an entry that can't be used. */
  warnings: string[];
}

/** What `sessions` needs of this library, whose exports have these names. */
export interface Projects {
  /** Undefined for a folder that is no project, such as the home folder, or that doesn't exist. */
  describeProject(dir: string): Promise<ProjectInfo | undefined>;
  readFacts(dir: string): Promise<Findings>;
  /** Empty without a file. Rejects with an AskfirstError that names the line if none of it can be used. */
  reviewDecisions(dir: string): Promise<Review>;
  /** Replaces a decision with the same topic or question. */
  rememberDecision(dir: string, decision: Decision): Promise<void>;
  /** That decision, or all with that topic or question. Resolves to whether there was one. */
  forgetDecision(dir: string, which: Decision | string): Promise<boolean>;
}
