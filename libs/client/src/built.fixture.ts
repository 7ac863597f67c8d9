import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { WORKSPACE } from '@askfirst/testing';

export const built = () => import(pathToFileURL(join(WORKSPACE, 'dist/libs/client/index.js')).href);
