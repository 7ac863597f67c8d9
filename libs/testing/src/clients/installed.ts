import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { AGENT_NAMES, type AgentName } from '@askfirst/protocol';
import { reportMissing } from '../programs';
import { WORKSPACE } from '../sandbox';
import { UNSHARE } from './network';

const pins: { node: string; clients: Record<AgentName, { version: string }> } = JSON.parse(
  readFileSync(join(WORKSPACE, 'libs/testing/client-pins.json'), 'utf8'),
);

/** `install-clients.mjs` fills it. */
const CACHE = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'askfirst-test-clients',
);

export const NODE_FOLDER = join(CACHE, `node-${pins.node}`);

export function clientFolder(name: AgentName): string {
  return join(CACHE, `${name}-${pins.clients[name].version}`);
}

/** Whether the pinned clients can run. If not, the suite says so and should skip; CI fails. */
export function hasClients(): boolean {
  const folders = [NODE_FOLDER, ...AGENT_NAMES.map(clientFolder)];
  if (!folders.every((folder) => existsSync(join(folder, '.installed')))) {
    reportMissing('the pinned coding clients are not installed');
    return false;
  }
  if (spawnSync('unshare', [...UNSHARE, 'true']).status !== 0) {
    reportMissing('this system gives no private network for the coding clients (unshare, ip)');
    return false;
  }
  return true;
}
