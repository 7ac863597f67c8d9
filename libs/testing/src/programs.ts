import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Says why a suite skips. Under `CI=true` nothing may be missing, so it fails. */
export function reportMissing(what: string): void {
  if (process.env.CI === 'true') throw new Error(`${what}, and CI needs it`);
  process.stderr.write(`${what}: skipping the tests that need it\n`);
}

/**
 * The path of a program that a suite needs. Without it the suite says so and should skip,
 * and under `CI=true` it fails.
 */
export function findProgram(name: string, alsoIn: string[] = []): string | undefined {
  const found = [...(process.env.PATH ?? '').split(delimiter), ...alsoIn]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (!found) reportMissing(`${name} is not installed`);
  return found;
}
