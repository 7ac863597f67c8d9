import { statSync } from 'node:fs';
import type { Caller } from '@askfirst/protocol';
import {
  type Access,
  checkoutFolder,
  loadSettings,
  openAccess,
  type Settings,
} from '@askfirst/runtime';
import { WrongCall } from './exit';
import { tell } from './output';

export async function withAccess<Result>(
  work: (access: Access, settings: Settings) => Promise<Result>,
  settings = loadSettings(),
  onProgress?: (line: string) => void,
): Promise<Result> {
  const onUnreachable = ({ message }: Error): void => tell(`${message}. Trying again.`);
  const access = await openAccess(settings, { onProgress, onUnreachable });
  try {
    return await work(access, settings);
  } finally {
    await access.close();
  }
}

export interface ProjectFlag {
  project?: string;
}

/** Under `npm start` the working folder is askfirst's own checkout, which no task is about. */
export function projectFolder({ project }: ProjectFlag): string | undefined {
  if (project === undefined) return checkoutFolder() ? undefined : process.cwd();
  if (statSync(project, { throwIfNoEntry: false })?.isDirectory()) return project;
  throw new WrongCall(`--project must be a folder, and ${project} is none`);
}

export function callerIn(flags: ProjectFlag): Caller {
  return { projectDir: projectFolder(flags), client: 'askfirst CLI', waitsBy: 'command' };
}

/** A command line as this person would type it. */
export function commandLine(args: string): string {
  return checkoutFolder() ? `npm start -- ${args}` : `askfirst ${args}`;
}
