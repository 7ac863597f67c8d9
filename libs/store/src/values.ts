import type { Connection, Driver } from './driver';
import { type DocumentRow, parseStored } from './rows';

export async function selectValue(
  connection: Connection,
  key: string,
  lock = '',
): Promise<unknown> {
  const [row] = await connection.all<DocumentRow>(
    `SELECT document FROM named_values WHERE name = $1 ${lock}`,
    [key],
  );
  return row ? (parseStored(row.document) ?? undefined) : undefined;
}

export function changeValue<Value>(
  driver: Driver,
  key: string,
  change: (value: unknown) => Value,
): Promise<Value> {
  return driver.write(async (connection) => {
    // A row to lock, for the first writer too. Its null reads as no value.
    await connection.run(
      "INSERT INTO named_values (name, document) VALUES ($1, 'null') ON CONFLICT DO NOTHING",
      [key],
    );
    const value = change(await selectValue(connection, key, driver.forUpdate));
    await connection.run('UPDATE named_values SET document = $2 WHERE name = $1', [
      key,
      JSON.stringify(value ?? null),
    ]);
    return value;
  });
}
