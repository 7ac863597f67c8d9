// `npm run build`, and npm's `prepare`: all of dist, with the libraries' types.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildWith, ensureInstalled } from './prepare-checkout.mjs';
import { ROOT } from './projects.mjs';

const isPrepare = process.env.npm_lifecycle_event === 'prepare';

// npm calls `prepare` in the middle of an install of its own, but also for `npm link` and `npm pack`.
if (!isPrepare || !existsSync(join(ROOT, 'node_modules/esbuild'))) ensureInstalled();

// What is packed, or installed from a git URL, comes from no cache and needs no Nx.
const command = isPrepare ? 'node tools/bundle/build.mjs' : 'npx --no nx run-many -t build';
if (!buildWith(command)) process.exit(1);
