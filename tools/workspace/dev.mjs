// `npm run dev`: runs the askfirst command, and builds and restarts it when a source file changes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './prepare-checkout.mjs';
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
  console.error('askfirst: a source file changed; building…');
  const build = ['tools/bundle/build.mjs', '--skip-types'];
  const { status } = spawnSync(process.execPath, build, { cwd: ROOT, stdio: ['ignore', 2, 2] });
  if (status !== 0 || isRestarting) return;
  isRestarting = true;
  if (child.kill()) await once(child, 'exit');
  isRestarting = false;
  child = start();
}

ensureBuilt();
let child = start();

for (const { folder } of listProjects().filter(({ name }) => name !== 'tools')) {
  watch(join(ROOT, folder, 'src'), { recursive: true }, () => {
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
