// `npm run bench [-- ROW…]`: builds the programs and the benchmark, then runs it.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt } from '../workspace/prepare-checkout.mjs';
import { ROOT } from '../workspace/projects.mjs';

ensureBuilt();
const { build } = await import('esbuild');
const { nodeBundle } = await import('../bundle/options.mjs');
const outdir = join(ROOT, 'dist/bench');
await build({ ...nodeBundle, entryPoints: ['tools/bench/main.ts'], outdir, packages: 'external' });

// In the checkout, because the system's temporary folder may be in memory, where a sync is free.
mkdirSync(join(ROOT, 'node_modules/.cache'), { recursive: true });
const scratch = mkdtempSync(join(ROOT, 'node_modules/.cache/bench-'));
process.env.ASKFIRST_TEST_SCRATCH = scratch;
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
await import(pathToFileURL(join(outdir, 'main.js')).href);
