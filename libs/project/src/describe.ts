import { basename, join, relative } from 'node:path';
import { exists } from './files';
import { mainCheckout } from './main-checkout';
import { currentBranch, foldersUpward, locate, type Place } from './repository';
import type { ProjectInfo } from './types';

/** The same folder in the main checkout, or the nearest above it that is there. */
async function counterpartOf(place: Place): Promise<string | undefined> {
  const main = await mainCheckout(place);
  if (!main || main === place.root) return undefined;
  for (const folder of foldersUpward(place)) {
    const counterpart = join(main, relative(place.root, folder));
    if (await exists(counterpart)) return counterpart;
  }
  return undefined;
}

/** Undefined for a folder that is no project, such as the home folder, or that doesn't exist. */
export async function describeProject(dir: string): Promise<ProjectInfo | undefined> {
  const place = await locate(dir);
  if (!place) return undefined;
  const [branch, mainDir] = await Promise.all([currentBranch(place), counterpartOf(place)]);
  return {
    dir: place.dir,
    name: basename(place.dir),
    ...(branch && { branch }),
    ...(mainDir && { mainDir }),
  };
}
