import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../workspace/projects.mjs';

/**
 * The tests' helpers as they are built, because plain Node cannot load their source.
 * @type {typeof import('@askfirst/testing')}
 */
export const testing = await import(pathToFileURL(join(ROOT, 'dist/libs/testing/index.js')).href);
