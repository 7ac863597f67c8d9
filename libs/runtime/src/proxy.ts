import { AskfirstError } from '@askfirst/protocol';
import type { Dispatcher } from 'undici';
import type { Settings } from './settings';

/** A proxy would reach its own machine by these names, and read the keys meant for this one. */
const LOOPBACK = 'localhost,127.0.0.1,[::1]';

let following: Promise<Dispatcher> | undefined;

function withScheme(address = ''): string {
  return address === '' || address.includes('://') ? address : `http://${address}`;
}

async function install({ https, http, except = '' }: Settings['proxy']): Promise<Dispatcher> {
  const { EnvHttpProxyAgent, setGlobalDispatcher } = await import('undici');
  try {
    const dispatcher = new EnvHttpProxyAgent({
      httpsProxy: withScheme(https),
      httpProxy: withScheme(http),
      noProxy: except === '*' ? except : `${except},${LOOPBACK}`,
      // Many proxies open a tunnel to port 443 alone.
      proxyTunnel: false,
    });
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

/** Call it before the first outgoing request. From then on every `fetch` of this process follows the proxy. */
export async function followProxy({ proxy }: Settings): Promise<Dispatcher | undefined> {
  return (proxy.https ?? proxy.http) ? (following ??= install(proxy)) : undefined;
}
