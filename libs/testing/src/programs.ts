import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The path of a program that a suite needs. Without it the suite says so and should skip,
 * and under `CI=true` it fails.
 */
export function findProgram(name: string, alsoIn: string[] = []): string | undefined {
  const found = [...(process.env.PATH ?? '').split(delimiter), ...alsoIn]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (found) return found;
  if (process.env.CI === 'true') throw new Error(`${name} is not installed, and CI needs it`);
  process.stderr.write(`${name} is not installed: skipping the tests that need it\n`);
  return undefined;
}
