import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { testing } from './testing.mjs';

/** The network between the stdio servers and nginx. */
export class Link {
  url = '';
  /** The chats only ask, so each request to wait is that of a call whose stream broke. */
  resumedCalls = 0;
  droppedResults = 0;
  #isMute = false;
  /** @type {Set<import('node:net').Socket>} */
  #sockets = new Set();

  /**
   * @param {string} loopbackUrl
   * @returns {Promise<Link>}
   */
  static async to(loopbackUrl) {
    const link = new Link();
    const port = Number(new URL(loopbackUrl).port);
    const server = createServer((client) => link.#join(client, connect(port, '127.0.0.1')));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    testing.onCleanUp(() => server.close());
    link.url = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;
    return link;
  }

  /**
   * Requests still arrive and no reply does, so the API takes lost results for sent.
   * @returns {void}
   */
  mute() {
    this.#isMute = true;
  }

  /**
   * Breaks every connection. New ones work.
   * @returns {void}
   */
  reset() {
    this.#sockets.forEach((socket) => socket.destroy());
    this.#isMute = false;
  }

  /**
   * @param {import('node:net').Socket} client
   * @param {import('node:net').Socket} server
   * @returns {void}
   */
  #join(client, server) {
    for (const socket of [client, server]) {
      this.#sockets.add(socket.setNoDelay());
      socket.on('error', () => [client, server].forEach((end) => end.destroy()));
      socket.on('close', () => {
        this.#sockets.delete(socket);
        (socket === client ? server : client).end();
      });
    }
    client.on('data', (bytes) => {
      if (bytes.includes('POST /api/client/wait ')) this.resumedCalls += 1;
      server.write(bytes);
    });
    server.on('data', (bytes) => {
      if (!this.#isMute) client.write(bytes);
      else if (bytes.includes('event: outcome')) this.droppedResults += 1;
    });
  }
}
