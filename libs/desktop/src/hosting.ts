import { connect, type Socket } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import { AskfirstError } from '@askfirst/protocol';
import { type HostStatus, LOOPBACK, probe, PROBE_PATIENCE_MS } from './probe';
import { changeRecord, newSecret, readRecord, type Site } from './record';
import type { PageServer, ServerParts } from './server';

const TAKE_OVER_AFTER_MS = 100;
const RETRY_MS = 5000;

type Served = HostStatus & { port: number };

/** Sees to it that some process of this home serves the page: another one, or else this one. */
export class Hosting {
  /** Where the page was last found. */
  port?: number;
  private readonly servers: PageServer[] = [];
  private standby?: Socket;
  private timer?: NodeJS.Timeout;
  private latest: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly parts: ServerParts) {}

  /** From the first call on, this process takes over whenever the serving one goes. */
  ensure(chosenPort?: number): Promise<Served> {
    const served = this.latest.then(() => this.findOrServe(chosenPort));
    this.latest = served.catch(() => undefined);
    return served;
  }

  /** Whether a window is open on a port that the page has moved from. Forgets those that ended. */
  async isWatchedElsewhere(): Promise<boolean> {
    const { store } = this.parts;
    const { earlierSites: sites = [] } = await readRecord(store);
    const looks = sites.map(async (site) => {
      const patience = AbortSignal.timeout(PROBE_PATIENCE_MS);
      const status = await probe(site, patience);
      // A silent one may only be suspended.
      if (!status && !patience.aborted) {
        await changeRecord(store, ({ earlierSites = [] }) => ({
          earlierSites: earlierSites.filter((one) => !isDeepStrictEqual(one, site)),
        }));
      }
      return status?.isWatched;
    });
    return (await Promise.all(looks)).includes(true);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.latest;
    this.standby?.destroy();
    await Promise.all(this.servers.splice(0).map(({ close }) => close()));
  }

  private async findOrServe(chosenPort?: number): Promise<Served> {
    while (!this.isClosed) {
      const { site: recorded } = await readRecord(this.parts.store);
      const site = {
        port: chosenPort ?? recorded?.port ?? 0,
        seed: recorded?.seed ?? newSecret(),
      };
      const status = site.port === 0 ? undefined : await probe(site);
      if (status) {
        this.port = site.port;
        this.standBy(site.port);
        return { ...status, port: site.port };
      }
      // The second probe finds a process that took over a moment sooner.
      if ((await this.serve(site, recorded)) || (await probe(site))) continue;
      if (chosenPort !== undefined) {
        throw new AskfirstError('bad_setting', `Port ${chosenPort} is in use or not allowed`);
      }
      // A new secret: a page from the program that took the port could sign with the old one.
      await this.serve({ port: 0, seed: newSecret() }, recorded);
    }
    throw new Error('The inbox page is closing');
  }

  /** False if the port is taken. If another process recorded a site meanwhile, that one stands. */
  private async serve(wanted: Site, recorded?: Site): Promise<boolean> {
    const { servePage } = await import('./server');
    const server = await servePage(this.parts, wanted);
    if (!server) return false;
    let isRecorded = false;
    try {
      isRecorded = await changeRecord(this.parts.store, ({ site, earlierSites = [] }) => {
        if (!isDeepStrictEqual(site, recorded)) return false;
        const others = [...earlierSites, ...(site ? [site] : [])];
        return {
          site: server.site,
          earlierSites: others.filter(({ port }) => port !== server.site.port),
        };
      });
    } finally {
      if (isRecorded) this.servers.push(server);
      else await server.close();
    }
    return true;
  }

  /** An idle connection tells at once, and at no cost, when the serving process has gone. */
  private standBy(port: number): void {
    if (this.standby || this.servers.some(({ site }) => site.port === port)) return;
    this.standby = connect(port, LOOPBACK)
      .resume()
      .on('error', () => undefined)
      .on('close', () => {
        this.standby = undefined;
        this.ensureAfter(TAKE_OVER_AFTER_MS);
      });
  }

  private ensureAfter(delayMs: number): void {
    if (this.isClosed) return;
    this.timer = setTimeout(() => {
      this.ensure().catch((error: unknown) => {
        if (!this.isClosed) this.parts.onError(error);
        this.ensureAfter(RETRY_MS);
      });
    }, delayMs);
  }
}
