// A browser gets its address on a command line, which other users can read. So the address holds a
// ticket that is good once, and the page exchanges it for the secret.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { AskfirstError } from '@askfirst/protocol';
import { changeRecord, newSecret, type PageRecord, readRecord, type SharedValues } from './record';

export const TICKET_MINUTES = 10;
const MOST_ENDED = 50;
const SOCKET_TABLES = ['/proc/net/tcp', '/proc/net/tcp6'];

/** The record's tickets, with those that have expired and the one that is `used` now ended. */
function endTickets(
  { tickets = [], endedTickets = [] }: PageRecord,
  used?: string,
): Required<Pick<PageRecord, 'tickets' | 'endedTickets'>> {
  const unexpired = tickets.filter(({ expiresAt }) => expiresAt > Date.now());
  const good = unexpired.filter(({ ticket }) => ticket !== used);
  const ended = tickets
    .filter((one) => !good.includes(one))
    .map((one) => ({ ticket: one.ticket, wasUsed: unexpired.includes(one) }));
  return { tickets: good, endedTickets: [...endedTickets, ...ended].slice(-MOST_ENDED) };
}

export async function issueTicket(store: SharedValues): Promise<string> {
  const issued = { ticket: newSecret(), expiresAt: Date.now() + TICKET_MINUTES * 60_000 };
  await changeRecord(store, (record) => {
    const { tickets, endedTickets } = endTickets(record);
    return { tickets: [...tickets, issued], endedTickets };
  });
  return issued.ticket;
}

/** Uses the ticket up, or throws why it does not work. */
export async function redeemTicket(store: SharedValues, sent: string): Promise<void> {
  const isSent = ({ ticket }: { ticket: string }): boolean => ticket === sent;
  const isRedeemed = await changeRecord(
    store,
    (record) => endTickets(record).tickets.some(isSent) && endTickets(record, sent),
  );
  if (isRedeemed) return;
  const ended = endTickets(await readRecord(store)).endedTickets.find(isSent);
  const cause = ended?.wasUsed ? 'was used already' : `expired after ${TICKET_MINUTES} minutes`;
  throw new AskfirstError(
    'unauthorized',
    `This link ${ended ? cause : 'is incomplete, or too old'}`,
  );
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
