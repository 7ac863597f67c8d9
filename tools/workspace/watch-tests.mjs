// `npm run test:watch`: builds and tests again at each change, with the given arguments for Jest.
// Jest's own watch follows imports, so it would miss the tests that go through dist, or run them on an old one.
import { spawnSync } from 'node:child_process';
import { buildWhatChanged, ensureInstalled } from './prepare-checkout.mjs';
import { ROOT } from './projects.mjs';
import { watchFolders } from './watch.mjs';

const args = process.argv.length > 2 ? process.argv.slice(2) : ['--onlyChanged'];

/** @returns {void} */
function buildAndTest() {
  if (buildWhatChanged()) {
    spawnSync(process.execPath, ['tools/workspace/jest.mjs', ...args], {
      cwd: ROOT,
      stdio: 'inherit',
    });
  }
  console.error('askfirst: waiting for a change…');
}

ensureInstalled();
watchFolders(['apps', 'libs', 'tools', 'docs'], buildAndTest);
buildAndTest();
