import type { onRequestHookHandler } from 'fastify';

const OPEN_PATHS = /^\/(api\/|mcp|health|openapi)/;

/**
 * Other origins may call the agents' routes, with a key and no cookies, but never the person's.
 * Not @fastify/cors, which rebuilds its options for every request when they depend on the path.
 */
export const allowOtherOrigins: onRequestHookHandler = ({ url, method, headers }, reply, done) => {
  if (!OPEN_PATHS.test(url)) return done();
  reply
    .header('access-control-allow-origin', '*')
    .header('access-control-expose-headers', 'mcp-session-id, retry-after, x-request-id');
  if (method !== 'OPTIONS') return done();
  void reply
    .header('access-control-allow-methods', 'GET, POST, DELETE')
    .header('access-control-allow-headers', headers['access-control-request-headers'] ?? '')
    .code(204)
    .send();
};
