import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../workspace/projects.mjs';

/** Copied, not bundled, and without a licence file of its own. */
const SWAGGER_UI = 'Swagger UI, by SmartBear Software (Apache-2.0, whose text is above)';

/**
 * Collects the licence of every package whose code went into a bundle.
 * @param {import('esbuild').Metafile[]} bundles
 * @returns {void}
 */
export function writeLicenses(bundles) {
  const folders = new Set(
    bundles
      .flatMap(({ inputs }) => Object.keys(inputs))
      .flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((relative) => {
    const folder = resolve(ROOT, relative);
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, 'package.json'), 'utf8'),
    );
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  writeFileSync(
    join(ROOT, 'dist/THIRD-PARTY-LICENSES.txt'),
    [...notices, SWAGGER_UI].join('\n\n---\n\n'),
  );
}
