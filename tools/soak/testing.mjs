import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../workspace/projects.mjs';

/** As it is built, because plain Node cannot load its source. */
const load = (/** @type {string} */ library) =>
  import(pathToFileURL(join(ROOT, 'dist/libs', library, 'index.js')).href);

/** @type {typeof import('@askfirst/testing')} */
export const testing = await load('testing');
/** @type {typeof import('@askfirst/store')} */
export const stores = await load('store');
/** @type {typeof import('@askfirst/protocol')} */
export const protocol = await load('protocol');
