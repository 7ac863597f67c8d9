// `npm start`: installs and builds whatever is missing, then becomes the askfirst command.
import { ensureBuilt } from './prepare-checkout.mjs';
import { ROOT } from './projects.mjs';

ensureBuilt();
process.env.ASKFIRST_CHECKOUT = ROOT;
if (process.argv.length === 2) process.argv.push('http');
await import(new URL('../../dist/index.js', import.meta.url).href);
