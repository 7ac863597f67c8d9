import { appendFileSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Jest's global. The benchmark and the soak test use this file without it. */
declare const expect: { getState(): { testPath?: string } };

/** Records why a suite skips, for the end of `npm test`. Under `CI=true` nothing may be missing. */
export function reportMissing(reason: string): void {
  const { CI, ASKFIRST_TEST_MISSING: log } = process.env;
  if (CI === 'true') throw new Error(`${reason}, and CI needs it`);
  if (log) appendFileSync(log, `${JSON.stringify({ file: expect.getState().testPath, reason })}\n`);
  else process.stderr.write(`${reason}; \`npm run install-test-tools\` adds what is missing\n`);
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
