// A browser gets its address on a command line, which other users can read. So the address holds a
// ticket that is good once, and the page exchanges it for the secret.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { changeRecord, newSecret, type PageRecord, type SharedValues } from './record';

export const TICKET_MINUTES = 10;
const SOCKET_TABLES = ['/proc/net/tcp', '/proc/net/tcp6'];

function unexpired({ tickets = [] }: PageRecord): NonNullable<PageRecord['tickets']> {
  return tickets.filter(({ expiresAt }) => expiresAt > Date.now());
}

export async function issueTicket(store: SharedValues): Promise<string> {
  const issued = { ticket: newSecret(), expiresAt: Date.now() + TICKET_MINUTES * 60_000 };
  await changeRecord(store, (record) => ({ tickets: [...unexpired(record), issued] }));
  return issued.ticket;
}

export function redeemTicket(store: SharedValues, sent: string): Promise<boolean> {
  return changeRecord(store, (record) => {
    const tickets = unexpired(record);
    const others = tickets.filter(({ ticket }) => ticket !== sent);
    return others.length < tickets.length && { tickets: others };
  });
}

/**
 * Whether Linux says that another user made this connection, as one would who raced the browser for
 * its ticket. Root can read the store anyway, and WSL's relay from Windows may run as root.
 */
export async function isFromAnotherUser({ localPort, remotePort }: Socket): Promise<boolean> {
  const ending = (port = 0): string => `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  const tables = await Promise.all(
    SOCKET_TABLES.filter(existsSync).map((file) => readFile(file, 'utf8')),
  );
  return tables
    .flatMap((table) => table.split('\n'))
    .map((row) => row.trim().split(/\s+/))
    .filter(([, from, to]) => from?.endsWith(ending(remotePort)) && to?.endsWith(ending(localPort)))
    .some((columns) => ![0, process.getuid?.()].includes(Number(columns[7])));
}
