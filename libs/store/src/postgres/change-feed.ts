import { Socket } from 'node:net';
import pg from 'pg';
import type { Driver } from '../driver';
import type { ChangeListener } from '../types';
import { clientSettings, ignore } from './client';
import { CHANGES_CHANNEL } from './migrations';

/** A connection that only listens cannot tell a quiet database from a lost one, so it asks. */
const PING_MS = 5000;
const RECONNECT_MS = 500;

export interface ChangeFeed {
  listen: Driver['listen'];
  close(): void;
}

/**
 * LISTEN on a connection of its own. That stays until a ping finds no listener, so that an agent
 * who waits again and again doesn't cost a connection each time.
 */
export function createChangeFeed(url: string): ChangeFeed {
  let listener: ChangeListener | undefined;
  let socket: Socket | undefined;
  let isListening = false;
  let timer: NodeJS.Timeout | undefined;

  function disconnect(): void {
    clearTimeout(timer);
    socket?.destroy();
    socket = timer = undefined;
    isListening = false;
  }

  function connect(): void {
    const own = (socket = new Socket());
    const client = new pg.Client({ ...clientSettings(url), stream: () => own });
    const reconnect = (): void => {
      if (socket !== own) return;
      disconnect();
      if (listener) timer = setTimeout(connect, RECONNECT_MS);
    };
    const pingLater = (): void => {
      if (socket !== own) return;
      timer = setTimeout(
        () => (listener ? void client.query('SELECT 1').then(pingLater, reconnect) : disconnect()),
        PING_MS,
      );
    };
    client.on('error', reconnect).on('notification', ({ payload }) => listener?.(payload));
    own.on('error', ignore);
    client
      .connect()
      .then(() => client.query(`LISTEN ${CHANGES_CHANNEL}`))
      .then(() => {
        isListening = socket === own;
        pingLater();
        // What changed while nothing listened was told to no one.
        listener?.(undefined);
      }, reconnect);
  }

  return {
    listen(next) {
      listener = next;
      if (isListening) queueMicrotask(() => listener?.(undefined));
      else if (!socket && !timer) connect();
      return () => (listener = undefined);
    },
    close() {
      listener = undefined;
      disconnect();
    },
  };
}
