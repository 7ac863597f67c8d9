import { hash } from 'node:crypto';
import { hostname } from 'node:os';
import { type Caller, LIMITS, type Session } from '@askfirst/protocol';
import type { Dependencies, Machine } from '../types';

export type Origin = Pick<
  Session,
  | 'project'
  | 'projectId'
  | 'projectDir'
  | 'mainProjectDir'
  | 'projectHost'
  | 'branch'
  | 'client'
  | 'askedBy'
>;

export function projectIdOf({ machineId = hostname() }: Machine, dir: string): string {
  return hash('sha256', JSON.stringify([machineId, dir])).slice(0, 32);
}

/** The caller with its `project`, and with that project's own folder in place of the one it gave. */
export async function locate(machine: Machine, caller: Caller = {}): Promise<Caller> {
  if (caller.projectDir === undefined || caller.project !== undefined) return caller;
  const found = await machine.projects?.describeProject(caller.projectDir);
  if (!found) return { ...caller, project: null, projectDir: undefined };
  const { dir, mainDir, name, branch } = found;
  return {
    ...caller,
    project: {
      id: projectIdOf(machine, dir),
      name,
      branch: branch?.slice(0, LIMITS.labelCharacters),
    },
    projectDir: dir,
    mainProjectDir: mainDir,
  };
}

/** What the store lists a located caller's sessions under. */
export function projectKeyOf({ projectDir, project }: Caller): string | undefined {
  return projectDir ?? project?.id;
}

/** What a session records of the located caller that it came from. */
export function originOf({ keyName }: Pick<Dependencies, 'keyName'>, caller: Caller): Origin {
  const { project, projectDir, mainProjectDir, projectLabel, client } = caller;
  return {
    project: projectLabel ?? project?.name,
    projectId: project?.id,
    projectDir,
    mainProjectDir,
    projectHost: projectDir && hostname(),
    branch: project?.branch,
    client,
    askedBy: keyName,
  };
}
