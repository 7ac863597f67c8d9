import { once } from 'node:events';
import { createServer, request, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onCleanUp } from './sandbox';

/** One host in front of a test's own servers. */
export interface PathProxy {
  url: string;
  /** Each request that was passed on. */
  passed: { prefix: string; authorization?: string }[];
  /** While set, it replies to all but the page in the servers' place. */
  intercept?: RequestListener;
}

/** `servers` has each one's URL by its path prefix. The first prefix that fits is taken. */
export async function startPathProxy(servers: Record<string, string>): Promise<PathProxy> {
  const proxy: PathProxy = { url: '', passed: [] };
  const server = createServer((incoming, outgoing) => {
    const { url: path = '', method, headers } = incoming;
    if (proxy.intercept && !path.endsWith('/inbox')) return proxy.intercept(incoming, outgoing);
    const route = Object.entries(servers).find(([prefix]) => path.startsWith(`${prefix}/`));
    if (!route) return void outgoing.writeHead(404).end();
    const [prefix, url] = route;
    proxy.passed.push({ prefix, authorization: headers.authorization });
    const onward = request(url + path.slice(prefix.length), { method, headers }, (reply) => {
      outgoing.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
      reply.on('error', () => outgoing.destroy()).pipe(outgoing);
    });
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}
