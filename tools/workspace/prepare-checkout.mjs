import { spawnSync } from 'node:child_process';
import { isBuilt, isInstalled } from './freshness.mjs';
import { ROOT } from './projects.mjs';

/**
 * Runs a step with its output on stderr: stdout belongs to results and to the MCP protocol.
 * @param {string} doing
 * @param {string} command
 * @returns {void}
 */
function runStep(doing, command) {
  console.error(`askfirst: ${doing}…`);
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`askfirst: "${command}" failed; its output is above.`);
  process.exit(1);
}

/** @returns {void} */
export function ensureInstalled() {
  if (isInstalled()) return;
  runStep(
    'installing dependencies',
    'npm ci --no-global --include=dev --ignore-scripts --loglevel=error',
  );
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  if (!isBuilt()) runStep('building', 'node tools/bundle/build.mjs --skip-types');
}
