import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace/projects.mjs';

const NAME = 'askfirst-engine';
const DESCRIPTION = 'Turns a task and known facts into the few questions that matter.';

/** @type {(file: string) => string} */
const read = (file) => readFileSync(join(ROOT, file), 'utf8');

/** @returns {string} The manual's section on the engine, without links to pages that stay behind. */
function readme() {
  const section = /^## The engine$(.*?)^## /ms.exec(read('docs/embedding.md'))?.[1];
  if (!section) throw new Error('docs/embedding.md has no section "The engine"');
  const text = section
    .replace(/askfirst\/(engine|protocol)/g, (_, part) =>
      part === 'engine' ? NAME : `${NAME}/${part}`,
    )
    .replace(/\[([^\]]+)\]\([^)]+\)/g, '$1')
    .replace(/^###/gm, '##');
  return `# ${NAME}\n\n${DESCRIPTION}${text.trimEnd()}\n`;
}

/**
 * Makes the engine's folder a package of its own, for `npm pack`.
 * @param {string} outdir
 * @returns {void}
 */
export function writeEnginePackage(outdir) {
  const { version, license, engines, dependencies } = JSON.parse(read('package.json'));
  /** @type {(entry: string) => object} */
  const filesOf = (entry) => ({ types: `./${entry}.d.ts`, default: `./${entry}.js` });
  const manifest = {
    name: NAME,
    version,
    description: DESCRIPTION,
    license,
    type: 'module',
    engines,
    exports: { '.': filesOf('index'), './protocol': filesOf('protocol') },
    // Only the types import it.
    dependencies: { typebox: dependencies.typebox },
  };
  writeFileSync(join(ROOT, outdir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(join(ROOT, outdir, 'README.md'), readme());
  copyFileSync(join(ROOT, 'LICENSE'), join(ROOT, outdir, 'LICENSE'));
}
