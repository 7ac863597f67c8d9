// `npm run docs` rewrites the generated part of each reference page. With --check it only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace/projects.mjs';
import { REFERENCES } from './references.mjs';

const MARK = '<!-- From here on, `npm run docs` writes this page. -->';

const { format } = await import('prettier');

for (const [page, generate] of Object.entries(REFERENCES)) {
  const file = join(ROOT, page);
  const before = readFileSync(file, 'utf8');
  const [written] = before.split(MARK);
  const after = await format(`${written}${MARK}\n\n${await generate()}`, { parser: 'markdown' });
  if (after === before) continue;
  if (process.argv.includes('--check')) {
    console.error(`${page} is out of date; run npm run docs`);
    process.exitCode = 1;
  } else writeFileSync(file, after);
}
