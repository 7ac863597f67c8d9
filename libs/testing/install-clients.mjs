// Installs the pinned coding clients, and the Node that they need, into a cache outside the checkout.
// What is already there is kept. No package's install script runs.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** @type {{ node: string, clients: Record<string, { package: string, version: string }> }} */
const pins = JSON.parse(readFileSync(new URL('client-pins.json', import.meta.url), 'utf8'));
const cache = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'askfirst-test-clients',
);

/**
 * Fills a folder of the cache, unless an earlier run finished it.
 * @param {string} name
 * @param {(folder: string) => void} fill
 */
function install(name, fill) {
  const folder = join(cache, name);
  const finished = join(folder, '.installed');
  if (existsSync(finished)) return;
  console.log(`Installing ${name} in ${cache}`);
  rmSync(folder, { recursive: true, force: true });
  fill(folder);
  writeFileSync(finished, '');
}

const paths = (process.env.PATH ?? '').split(delimiter);
mkdirSync(cache, { recursive: true });

install(`node-${pins.node}`, (folder) => {
  if (!paths.some((path) => existsSync(join(path, 'micromamba')))) {
    console.error(
      `The clients need Node ${pins.node}, which comes from conda-forge. Install micromamba first.`,
    );
    process.exit(1);
  }
  const from = ['--override-channels', '--channel', 'conda-forge'];
  execFileSync(
    'micromamba',
    ['create', '--yes', '--quiet', '--prefix', folder, ...from, `nodejs=${pins.node}`],
    {
      stdio: 'inherit',
    },
  );
});

for (const [name, pin] of Object.entries(pins.clients)) {
  install(`${name}-${pin.version}`, (folder) => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
    const flags = [
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
      '--prefix',
      folder,
    ];
    execFileSync('npm', ['install', ...flags, `${pin.package}@${pin.version}`], {
      cwd: folder,
      stdio: 'inherit',
    });
  });
}
