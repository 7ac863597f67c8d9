import { basename } from 'node:path';
import { currentBranch, locate } from './repository';
import type { ProjectInfo } from './types';

/** Undefined for the disk's root, the home folder and a folder that doesn't exist. */
export async function describeProject(dir: string): Promise<ProjectInfo | undefined> {
  const place = await locate(dir);
  if (!place) return undefined;
  const branch = await currentBranch(place);
  return { dir: place.dir, name: basename(place.dir), ...(branch && { branch }) };
}
