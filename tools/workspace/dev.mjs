// `npm run dev`: runs the askfirst command, and builds and restarts it when a source file changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { buildWhatChanged, ensureBuilt } from './prepare-checkout.mjs';
import { listProjects, ROOT } from './projects.mjs';

/** An editor saves a file in several steps. */
const SETTLE_MS = 100;

const args = process.argv.length > 2 ? process.argv.slice(2) : ['http'];
let isRestarting = false;
/** @type {NodeJS.Timeout | undefined} */
let settling;

/** @returns {import('node:child_process').ChildProcess} */
function start() {
  const env = { ...process.env, ASKFIRST_CHECKOUT: ROOT };
  const started = spawn(process.execPath, [join(ROOT, 'dist/index.js'), ...args], {
    stdio: 'inherit',
    env,
  });
  // A clean exit is the end, as when an MCP client closes stdin. After a crash, the next save may mend it.
  return started.on('exit', (code) => code === 0 && !isRestarting && process.exit(0));
}

/** @returns {Promise<void>} */
async function rebuildAndRestart() {
  if (!buildWhatChanged() || isRestarting) return;
  isRestarting = true;
  if (child.kill()) await once(child, 'exit');
  isRestarting = false;
  child = start();
}

ensureBuilt();
let child = start();

for (const { folder } of listProjects().filter(({ name }) => name !== 'tools')) {
  watch(join(ROOT, folder), { recursive: true }, () => {
    clearTimeout(settling);
    settling = setTimeout(() => void rebuildAndRestart(), SETTLE_MS);
  });
}
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
  process.on(signal, () => {
    child.kill(signal);
    process.exit(0);
  });
}
