// `npm run dev`: runs the askfirst command, and builds and restarts it when a source file changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { buildWhatChanged, ensureBuilt } from './prepare-checkout.mjs';
import { ROOT } from './projects.mjs';
import { watchFolders } from './watch.mjs';

const args = process.argv.length > 2 ? process.argv.slice(2) : ['http'];
let isRestarting = false;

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

watchFolders(['apps', 'libs'], () => void rebuildAndRestart());
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
  process.on(signal, () => {
    child.kill(signal);
    process.exit(0);
  });
}
