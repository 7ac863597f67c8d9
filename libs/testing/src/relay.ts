import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onCleanUp } from './sandbox';

/** A network between a program and a test's own server, which can go silent. */
export interface Relay {
  /** The URL, with the relay's port. */
  url: string;
  /** From now on nothing passes and nothing closes. Connections of before `mend` stay dead. */
  cut(): void;
  mend(): void;
}

export async function startRelay(loopbackUrl: string): Promise<Relay> {
  const url = new URL(loopbackUrl);
  const targetPort = Number(url.port);
  const sockets = new Set<Socket>();
  let isCut = false;
  const keep = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy());
  };
  const server = createServer({ noDelay: true }, (client) => {
    keep(client);
    if (isCut) return;
    client.pipe(keep(connect({ host: '127.0.0.1', port: targetPort, noDelay: true }))).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanUp(() => {
    sockets.forEach((socket) => socket.destroy());
    server.close();
  });
  url.port = `${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    cut() {
      isCut = true;
      sockets.forEach((socket) => socket.unpipe().pause());
    },
    mend: () => void (isCut = false),
  };
}
