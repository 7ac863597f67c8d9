// Runs Jest with the given arguments, and ends with what it skipped and a line that adds up its results.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './projects.mjs';
import { describeSkipped } from './skipped.mjs';

const args = process.argv.slice(2);

// Tests see the same environment whether or not Nx started them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NX_|FORCE_COLOR$)/.test(name)),
);

// The tests' temporary files go below this folder too, so that one removal clears them all.
const scratch = mkdtempSync(join(tmpdir(), 'askfirst-'));
const resultsFile = join(scratch, 'results.json');
const missingLog = join(scratch, 'missing.jsonl');
const { status } = spawnSync(
  process.execPath,
  [
    '--experimental-vm-modules',
    '--disable-warning=ExperimentalWarning',
    join(ROOT, 'node_modules/jest/bin/jest.js'),
    '--json',
    `--outputFile=${resultsFile}`,
    ...args,
  ],
  {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...env, ASKFIRST_TEST_SCRATCH: scratch, ASKFIRST_TEST_MISSING: missingLog },
  },
);

if (existsSync(resultsFile)) {
  const results = JSON.parse(readFileSync(resultsFile, 'utf8'));
  // Jest counts the tests that a name leaves out as skipped too.
  const isByName = args.some((arg) => /^(-t|--testNamePattern)\b/.test(arg));
  for (const line of describeSkipped(missingLog, isByName ? [] : results.testResults))
    console.log(line);
  const failed = results.numFailedTests + results.numRuntimeErrorTestSuites;
  const skipped = results.numPendingTests > 0 ? `, ${results.numPendingTests} skipped` : '';
  console.log(`${results.numPassedTests} passed, ${failed} failed${skipped}`);
}
rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
process.exit(status ?? 1);
