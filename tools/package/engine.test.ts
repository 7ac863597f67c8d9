// The engine's folder as a package of its own. This needs the npm registry or its cache.
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium, launchChromium, scratchFolder, WORKSPACE } from '@askfirst/testing';
import { build } from 'esbuild';
import {
  checkTypesOf,
  compileStrictly,
  lintTarball,
  MINUTES,
  run,
  snapshot,
  writeExamples,
} from './checkout.fixture';

const app = scratchFolder({ 'package.json': '{"type": "module"}' });
const installed = join(app, 'node_modules/askfirst-engine');
let tarball: string;

beforeAll(async () => {
  const checkout = await snapshot();
  symlinkSync(join(WORKSPACE, 'node_modules'), join(checkout, 'node_modules'));
  await run(checkout, 'npx', ['nx', 'build', 'engine']);
  const packed = await run(checkout, 'npm', ['pack', '--silent', './dist/libs/engine']);
  tarball = join(checkout, packed.trim());
  await run(app, 'npm', ['install', tarball]);
}, MINUTES);

test(
  'is a well-formed package, with a README and licences',
  async () => {
    expect(await lintTarball(tarball)).toContain('All good');
    expect(await checkTypesOf(tarball)).toBe('');
    expect(readdirSync(installed)).toEqual(
      expect.arrayContaining(['LICENSE', 'README.md', 'THIRD-PARTY-LICENSES.txt']),
    );
  },
  MINUTES,
);

test('installs no server or database', () => {
  const { packages } = JSON.parse(readFileSync(join(app, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages).filter(Boolean)).toEqual(
    ['askfirst-engine', 'typebox'].map((name) => `node_modules/${name}`),
  );
});

test(
  "compiles its README's examples under `strict`, and runs them",
  async () => {
    const examples = writeExamples(join(installed, 'README.md'), app);
    expect(examples.length).toBeGreaterThan(2);
    expect(await compileStrictly(app, examples)).toBe('');
    for (const file of examples)
      expect(await run(app, process.execPath, [file.replace(/ts$/, 'js')])).not.toBe('');
  },
  MINUTES,
);

(findChromium() ? test : test.skip)(
  'bundles for a browser, and asks its questions there',
  async () => {
    const contents = `import { createEngine } from 'askfirst-engine';
    import { AskfirstError } from 'askfirst-engine/protocol';
    const request = { taskDescription: 'a booking site for a hair salon' };
    async function* complete() { yield '{"text": "Can guests book without an account?"}'; }
    globalThis.results = Promise.all([
      createEngine().generate(request),
      createEngine({ complete }).generate(request),
      createEngine().generate({}).catch((error) => error instanceof AskfirstError),
    ]);`;
    const { outputFiles, warnings } = await build({
      stdin: { contents, resolveDir: app },
      platform: 'browser',
      bundle: true,
      write: false,
    });
    expect(warnings).toEqual([]);

    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: outputFiles[0]!.text });
      const [planned, written, isRefusal] = await page.evaluate<any[]>('globalThis.results');
      expect(planned).toMatchObject({ engine: 'offline', warnings: [] });
      expect(planned.questions.length).toBeGreaterThan(2);
      expect(written).toMatchObject({ engine: 'model', warnings: [] });
      expect(written.questions[0].text).toBe('Can guests book without an account?');
      expect(isRefusal).toBe(true);
    } finally {
      await browser.close();
    }
  },
);
