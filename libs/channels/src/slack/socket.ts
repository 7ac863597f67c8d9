import { SocketModeClient, type SocketModeOptions } from '@slack/socket-mode';
import type { Holder } from '../channel';
import { clientOptions, SILENT, toFault } from './api';
import type { Envelope } from './envelopes';

export const APP_TOKEN = 'ASKFIRST_SLACK_APP_TOKEN';

export interface SocketSettings extends Pick<SocketModeOptions, 'appToken' | 'dispatcher'> {
  address: string;
}

class Socket extends SocketModeClient {
  /** The SDK connects again by itself, and leaves a failure to do so as an unhandled rejection. */
  override start(): ReturnType<SocketModeClient['start']> {
    return super.start().catch((error: unknown) => {
      this.emit('lost', error);
      return { ok: false };
    });
  }
}

/** Until the holder's signal aborts. Rejects if the connection fails, or taking an envelope does. */
export async function listenToSocket(
  { address, ...settings }: SocketSettings,
  { signal, onConnected }: Holder,
  take: (envelope: Envelope) => Promise<void>,
): Promise<void> {
  const socket = new Socket({
    ...settings,
    logger: SILENT,
    // Node's own fetch, which follows the same proxy as the socket's dispatcher.
    clientOptions: { ...clientOptions(address), fetch },
  });
  const done = new AbortController();
  try {
    await new Promise<void>((resolve, reject) => {
      if (signal.aborted) return resolve();
      signal.addEventListener('abort', () => resolve(), { signal: done.signal });
      socket.on('lost', (error) => reject(toFault(error, APP_TOKEN)));
      socket.on('connected', onConnected);
      socket.on('slack_event', (envelope: Envelope) => void take(envelope).catch(reject));
      void socket.start();
    });
  } finally {
    done.abort();
    // Not awaited: the SDK never says that a socket which has already closed is disconnected.
    void socket.disconnect();
  }
}
