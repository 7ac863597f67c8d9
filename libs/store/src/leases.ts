import type { Driver } from './driver';
import type { Store } from './types';

/** Long past its end, so that clearing a lease seldom meets its holder's renewal. */
const KEPT_MS = 24 * 60 * 60 * 1000;

export function leaseQueries({ read, write }: Driver): Pick<Store, 'renewLease' | 'readLeases'> {
  return {
    renewLease: (holder, expiresAt) =>
      write(async (connection) => {
        await connection.run('DELETE FROM leases WHERE expires_at < $1', [Date.now() - KEPT_MS]);
        await connection.run(
          `INSERT INTO leases (holder, expires_at) VALUES ($1, $2)
           ON CONFLICT (holder) DO UPDATE SET expires_at = excluded.expires_at`,
          [holder, expiresAt],
        );
      }),

    async readLeases() {
      const rows = await read((connection) =>
        connection.all<{ holder: string }>('SELECT holder FROM leases WHERE expires_at > $1', [
          Date.now(),
        ]),
      );
      return rows.map(({ holder }) => holder);
    },
  };
}
