import type { AddressInfo } from 'node:net';
import { AskfirstError } from '@askfirst/protocol';
import type { FastifyRequest, onRequestAsyncHookHandler } from 'fastify';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i;

function isFromOwnPage({ headers }: FastifyRequest, serverUrl?: URL): boolean {
  // Sec-Fetch-Site is still right behind a proxy that rewrites Host.
  if (headers.origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  const ownOrigins = [`http://${headers.host}`, `https://${headers.host}`, serverUrl?.origin];
  return ownOrigins.includes(headers.origin);
}

/** A server on the network cannot know all its names. One on loopback can, which stops DNS rebinding. */
function isForOwnHost({ hostname, server }: FastifyRequest, serverUrl?: URL): boolean {
  const bound = server.server.address() as AddressInfo | null;
  if (!LOOPBACK.test(bound?.address ?? '')) return true;
  return LOOPBACK.test(hostname) || hostname.toLowerCase() === serverUrl?.hostname;
}

/** A hook that refuses requests that another site's page makes. */
export function requireOwnSite(address?: string): onRequestAsyncHookHandler {
  const serverUrl = address === undefined ? undefined : new URL(address);
  return async (request) => {
    if (!isForOwnHost(request, serverUrl)) {
      throw new AskfirstError('forbidden', 'The Host is neither localhost nor that of SERVER_URL');
    }
    if (!isFromOwnPage(request, serverUrl)) {
      throw new AskfirstError('forbidden', 'Pages of another origin cannot use the inbox');
    }
  };
}
