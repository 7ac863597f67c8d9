import type { Dispatcher } from 'undici';
import type { Settings } from './settings';

let following: Promise<Dispatcher> | undefined;

/** Call it before the first outgoing request. From then on every `fetch` of this process follows the proxy. */
export async function followProxy({ proxy }: Settings): Promise<Dispatcher | undefined> {
  if (!proxy.https && !proxy.http) return undefined;
  return (following ??= import('./proxy-dispatcher').then(({ install }) => install(proxy)));
}
