import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt } from '../workspace/prepare-checkout.mjs';
import { ROOT } from '../workspace/projects.mjs';

ensureBuilt();

/**
 * The tests' helpers as they are built, because plain Node cannot load their source.
 * @type {typeof import('@askfirst/testing')}
 */
export const testing = await import(pathToFileURL(join(ROOT, 'dist/libs/testing/index.js')).href);
