// What finding a repository's facts costs at two sizes. The manifests are the same in both.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const LIBRARY = new URL('../../dist/libs/project/index.js', import.meta.url);
const PACKAGES = 10;
const FILES_PER_FOLDER = 50;
const WARM_UPS = 5;
const RUNS = 30;

/**
 * A pnpm monorepo whose source files are spread evenly over its packages.
 * @param {string} root
 * @param {number} fileCount
 * @returns {string}
 */
function makeRepository(root, fileCount) {
  mkdirSync(join(root, '.git'), { recursive: true });
  writeFileSync(join(root, 'package.json'), '{"devDependencies": {"typescript": "5"}}');
  writeFileSync(join(root, 'pnpm-workspace.yaml'), 'packages: [packages/*]');
  for (let index = 0; index < fileCount / FILES_PER_FOLDER; index++) {
    const member = join(root, 'packages', `package-${index % PACKAGES}`);
    const folder = join(member, 'src', `part-${index}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(member, 'package.json'), '{"dependencies": {"fastify": "5", "pg": "8"}}');
    for (let file = 0; file < FILES_PER_FOLDER; file++) {
      writeFileSync(join(folder, `file-${file}.ts`), '');
    }
  }
  return root;
}

/**
 * Times in milliseconds for 1,000 and for 100,000 files, taken in turns so that noise hits both.
 * @param {string} scratchDir
 * @returns {Promise<{ small: number[], large: number[] }>}
 */
export async function measureFacts(scratchDir) {
  /** @type {{ readFacts(dir: string): Promise<{ facts: { value: string }[] }> }} */
  const { readFacts } = await import(LIBRARY.href);
  const small = makeRepository(join(scratchDir, 'facts-small'), 1000);
  const large = makeRepository(join(scratchDir, 'facts-large'), 100_000);

  /** @type {(dir: string) => Promise<number>} */
  const time = async (dir) => {
    const start = performance.now();
    const { facts } = await readFacts(dir);
    const elapsed = performance.now() - start;
    if (!facts.some(({ value }) => value === 'PostgreSQL')) throw new Error('A fact was missed');
    return elapsed;
  };

  /** @type {{ small: number[], large: number[] }} */
  const times = { small: [], large: [] };
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    times.small.push(await time(small));
    times.large.push(await time(large));
  }
  return { small: times.small.slice(WARM_UPS), large: times.large.slice(WARM_UPS) };
}
