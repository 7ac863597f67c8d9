import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { newSecret, type Site } from './record';
import { proofOf } from './secrets';

export const LOOPBACK = '127.0.0.1';
export const PROBE_PATIENCE_MS = 3000;

export interface HostStatus {
  /** A window or a tab follows the inbox. */
  isWatched: boolean;
  servedForMs: number;
}

type HostReply = HostStatus & { serverId: string; proof: string };

/** Undefined unless this home's page is there. Whatever else holds the port learns no secret. */
export function probe(
  site: Site,
  signal = AbortSignal.timeout(PROBE_PATIENCE_MS),
): Promise<HostStatus | undefined> {
  const challenge = newSecret();
  return new Promise<HostReply>((resolve, reject) => {
    const target = { host: LOOPBACK, port: site.port, path: `/inbox/host/${challenge}` };
    get({ ...target, signal, agent: false }, (response) =>
      resolve(json(response) as Promise<HostReply>),
    ).on('error', reject);
  })
    .then(({ serverId, proof, ...status }) =>
      proof === proofOf(site, serverId, challenge) ? status : undefined,
    )
    .catch(() => undefined);
}
