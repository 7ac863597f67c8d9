import { hostname } from 'node:os';
import type { Session } from '@askfirst/protocol';
import type { Caller, Dependencies } from './types';

export type Origin = Pick<
  Session,
  'project' | 'projectDir' | 'mainProjectDir' | 'projectHost' | 'branch' | 'client' | 'askedBy'
>;

/** What a session records of where it came from. */
export async function originOf(deps: Dependencies, caller: Caller): Promise<Origin> {
  const project =
    caller.projectDir === undefined
      ? undefined
      : await deps.projects.describeProject(caller.projectDir);
  return {
    project: caller.projectLabel ?? project?.name,
    projectDir: project?.dir,
    mainProjectDir: project?.mainDir,
    projectHost: project && hostname(),
    branch: project?.branch,
    client: caller.client,
    askedBy: caller.keyName,
  };
}
