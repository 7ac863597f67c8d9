// The README's ways to install askfirst.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '@askfirst/testing';
import { run } from './checkout.fixture';

export interface Installation {
  /** Where the README's command ran. */
  folder: string;
  /** The installed `askfirst`. */
  command: string;
  /** The installed package. */
  root: string;
}

export const WAYS = [
  ...readFileSync('README.md', 'utf8').matchAll(/`(npm install [^`]+)` +\|/g),
].map(([, command]) => command!);

export const newProject = () => scratchFolder({ 'package.json': '{"type": "module"}' });

/** Runs one of `WAYS` as it is written, with a global prefix of its own. */
export async function installBy(
  way: string,
  repository: string,
  folder: string,
): Promise<Installation> {
  const prefix = scratchFolder();
  const line = way.replace('git+URL', `git+${pathToFileURL(repository)}`);
  await run(folder, 'sh', ['-c', line], { npm_config_prefix: prefix });
  const [bin, modules] = way.includes(' -g ')
    ? [join(prefix, 'bin'), join(prefix, 'lib/node_modules')]
    : [join(folder, 'node_modules/.bin'), join(folder, 'node_modules')];
  return { folder, command: join(bin, 'askfirst'), root: join(modules, 'askfirst') };
}
