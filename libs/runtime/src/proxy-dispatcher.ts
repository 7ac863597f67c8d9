// undici is large, so import this dynamically, and only if a proxy is set.
import { BlockList, isIP } from 'node:net';
import { AskfirstError } from '@askfirst/protocol';
import { Agent, type Dispatcher, EnvHttpProxyAgent, setGlobalDispatcher } from 'undici';
import type { Settings } from './settings';

/** A proxy would reach its own machine by these, and read the keys meant for this one. */
const LOOPBACK = ['localhost', '127.0.0.0/8', '0.0.0.0', '::1'];

/** From what curl takes. undici's socks5 is curl's socks5h. */
function toProxyUrl(address = ''): string {
  const hasScheme = address === '' || address.includes('://');
  return hasScheme ? address.replace(/^socks5h:/, 'socks5:') : `http://${address}`;
}

/** undici matches the names in NO_PROXY, but no range such as 10.0.0.0/8 and no bare IPv6 address. */
function rangesIn(hosts: string[]): (origin: string | URL) => boolean {
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');
  const ranges = new BlockList();
  for (const host of hosts) {
    const [, address = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(host) ?? [];
    const allBits = isIP(address) === 6 ? 128 : 32;
    const prefix = Number(bits ?? allBits);
    if (isIP(address) && prefix <= allBits) ranges.addSubnet(address, prefix, familyOf(address));
  }
  return (origin) => {
    const address = new URL(origin).hostname.replace(/^\[|\]$/g, '');
    return ranges.check(address, familyOf(address));
  };
}

export function install({ https, http, except = '' }: Settings['proxy']): Dispatcher {
  const hosts = [...except.split(/[,\s]+/), ...LOOPBACK];
  const isInRange = rangesIn(hosts);
  const direct = new Agent();
  try {
    const dispatcher = new EnvHttpProxyAgent({
      httpsProxy: toProxyUrl(https),
      httpProxy: toProxyUrl(http),
      noProxy: hosts.includes('*') ? '*' : hosts.join(),
      // Many proxies open a tunnel to port 443 alone.
      proxyTunnel: false,
    }).compose(
      (next) => (request, handler) =>
        request.origin && isInRange(request.origin)
          ? direct.dispatch(request, handler)
          : next(request, handler),
    );
    setGlobalDispatcher(dispatcher);
    return dispatcher;
  } catch {
    // The cause would quote the address, which may hold a password.
    throw new AskfirstError(
      'bad_setting',
      'HTTPS_PROXY and HTTP_PROXY must be http:// or https:// URLs',
    );
  }
}
