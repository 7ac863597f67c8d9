import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { createSandbox, onCleanUp, runAskfirst } from './sandbox';

/** Reserved names. The proxy takes both for 127.0.0.1, and puts TLS in front of the second. */
const HOSTS = { http: 'plain.askfirst.test', https: 'secure.askfirst.test' };

/** What `HTTPS_PROXY` names. It reaches nothing but a test's own servers. */
export interface ForwardProxy {
  url: string;
  /** For `NODE_EXTRA_CA_CERTS`. */
  certificateFile: string;
  /** Each tunnel or request that was asked for. `sent` is what the program sent through a tunnel. */
  asked: { host: string; authorization?: string; sent: string }[];
}

/** A loopback server's address, under a name that only the proxy knows. */
export function behindProxy(loopbackUrl: string, scheme: keyof typeof HOSTS = 'https'): string {
  return loopbackUrl.replace('http://127.0.0.1', `${scheme}://${HOSTS[scheme]}`);
}

let certificate: Promise<{ key: string; certificate: string }> | undefined;

async function makeCertificate(): Promise<{ key: string; certificate: string }> {
  const sandbox = createSandbox({ SERVER_URL: `https://${HOSTS.https}` });
  Object.assign(sandbox.env, {
    SSL_KEY_PATH: `${sandbox.cwd}/key.pem`,
    SSL_CERT_PATH: `${sandbox.cwd}/cert.pem`,
  });
  return JSON.parse((await runAskfirst(sandbox, 'cert', '--json')).stdout);
}

export async function startForwardProxy(): Promise<ForwardProxy> {
  const files = await (certificate ??= makeCertificate());
  const tls = {
    isServer: true,
    key: readFileSync(files.key),
    cert: readFileSync(files.certificate),
  };
  const asked: ForwardProxy['asked'] = [];
  const tunnels = new Set<Duplex>();
  const note = ({ host }: URL, { headers }: IncomingMessage): (typeof asked)[number] => {
    const entry = { host, authorization: headers['proxy-authorization'], sent: '' };
    asked.push(entry);
    return entry;
  };

  const server = createServer((incoming, outgoing) => {
    const url = new URL(incoming.url ?? '');
    note(url, incoming);
    if (url.hostname !== HOSTS.http) return void outgoing.writeHead(403).end();
    url.hostname = '127.0.0.1';
    const { method, headers } = incoming;
    const onward = request(url, { method, headers }, (reply) => {
      outgoing.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
      pipeline(reply, outgoing, () => undefined);
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  server.on('connect', (incoming, socket) => {
    const url = new URL(`tunnel://${incoming.url}`);
    const entry = note(url, incoming);
    tunnels.add(socket.on('error', () => socket.destroy()));
    if (!Object.values(HOSTS).includes(url.hostname))
      return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
    const client = url.hostname === HOSTS.https ? new TLSSocket(socket, tls) : socket;
    const onward = connect(Number(url.port), '127.0.0.1');
    pipeline(client, onward, client, () => undefined);
    client.on('data', (chunk: Buffer) => (entry.sent += chunk.toString('latin1')));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => {
    tunnels.forEach((socket) => socket.destroy());
    server.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, certificateFile: files.certificate, asked };
}
