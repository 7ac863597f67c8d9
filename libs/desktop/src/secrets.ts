// All that is derived from a site's secret. The page's side is `local-host.ts` in inbox-page.
import { createHmac } from 'node:crypto';
import type { Site } from './record';

function sign(secret: string, text: string): string {
  return createHmac('sha256', secret).update(text).digest('hex');
}

/** Each port has its own, so that another program on one port cannot relay a proof from ours. */
export function pageSecretOf({ port, seed }: Site): string {
  return sign(seed, `page ${port}`);
}

export function proofOf(site: Site, serverId: string, challenge: string): string {
  return sign(pageSecretOf(site), `proof ${serverId} ${challenge}`);
}

/** It opens only the server that has this id. */
export function keyOf(site: Site, serverId: string): string {
  return sign(pageSecretOf(site), `key ${serverId}`);
}
