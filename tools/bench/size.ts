import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder, WORKSPACE } from '@askfirst/testing';
import type { Row } from './row';

export async function* sizeRows(): AsyncGenerator<Row> {
  const folder = scratchFolder({ 'package.json': '{}' });
  const npm = (cwd: string, ...args: string[]): string =>
    execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8' });
  const tarball = npm(WORKSPACE, 'pack', '--pack-destination', folder).trim();
  npm(folder, 'install', '--prefer-offline', '--no-audit', join(folder, tarball));
  const kilobytes = parseInt(
    execFileSync('du', ['-sk', join(folder, 'node_modules')], { encoding: 'utf8' }),
  );
  yield {
    measure: 'installed size on disk, with dependencies',
    unit: 'MB',
    samples: [kilobytes / 1024],
    target: { most: 60 },
  };
}
