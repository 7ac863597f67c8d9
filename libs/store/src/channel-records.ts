import type { Connection, Driver, SqlValue } from './driver';
import { parseStored } from './rows';
import type { ChannelRecord, ChannelRecords } from './types';

type Row = Omit<ChannelRecord, 'value'> & { document: string };

/** The condition's values are `$2` and up. */
async function selectRecords(
  connection: Connection,
  condition: string,
  values: SqlValue[],
): Promise<ChannelRecord[]> {
  const rows = await connection.all<Row>(
    `SELECT name AS key, session_id AS "sessionId", kind, document FROM channel_records
     WHERE channel = $1 AND ${condition}`,
    values,
  );
  return rows.map(({ document, ...record }) => ({ ...record, value: parseStored(document) }));
}

export function channelRecords(driver: Driver, channel: string): ChannelRecords {
  const { read, write, forUpdate } = driver;
  const select = (condition: string, value: string): Promise<ChannelRecord[]> =>
    read((connection) => selectRecords(connection, condition, [channel, value]));
  return {
    get: async (key) => (key.includes('\0') ? undefined : (await select('name = $2', key))[0]),

    ofSession: (sessionId) => select('session_id = $2', sessionId),

    async openSessionIds() {
      const rows = await read((connection) =>
        connection.all<{ session_id: string }>(
          "SELECT DISTINCT session_id FROM channel_records WHERE channel = $1 AND kind = 'open'",
          [channel],
        ),
      );
      return rows.map((row) => row.session_id);
    },

    update: (key, change) =>
      write(async (connection) => {
        // A row to lock, for the first writer too. It is replaced or removed below.
        const isNew = await connection.run(
          `INSERT INTO channel_records (channel, name, session_id, kind, document)
           VALUES ($1, $2, '', 'aside', 'null') ON CONFLICT DO NOTHING`,
          [channel, key],
        );
        const [before] = isNew
          ? []
          : await selectRecords(connection, `name = $2 ${forUpdate}`, [channel, key]);
        const after = change(before);
        await (after
          ? connection.run(
              `INSERT INTO channel_records (channel, name, session_id, kind, document)
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT (channel, name)
               DO UPDATE SET session_id = $3, kind = $4, document = $5`,
              [channel, key, after.sessionId, after.kind, JSON.stringify(after.value)],
            )
          : connection.run('DELETE FROM channel_records WHERE channel = $1 AND name = $2', [
              channel,
              key,
            ]));
      }),
  };
}
