import { isDeepStrictEqual } from 'node:util';
import { type Format, isTable, type Path, type Table, valueAt } from './format';

/** The parsers' tables have no prototype, which a comparison would hold against them. */
export const isSame = (one: unknown, other: unknown): boolean =>
  isDeepStrictEqual(structuredClone(one), structuredClone(other));

/** The smallest values to set, so that comments between them stay. */
function differences(current: unknown, wanted: unknown, path: Path): [Path, unknown][] {
  if (isTable(current) && isTable(wanted))
    return Object.entries(wanted).flatMap(([key, value]) =>
      differences(current[key], value, [...path, key]),
    );
  if (isTable(wanted) && current !== undefined && current !== null)
    throw new Error(`${path.join('.')} should hold named settings, and holds something else`);
  if (Array.isArray(current) && Array.isArray(wanted) && wanted.length >= current.length)
    return wanted.flatMap((value, index): [Path, unknown][] =>
      isSame(current[index], value) ? [] : [[[...path, index], value]],
    );
  return isSame(current, wanted) ? [] : [[path, wanted]];
}

/** Makes `text` hold all of `wanted` at `base`, and proves by parsing it that nothing else changed. */
export function merge(format: Format, text: string, wanted: unknown, base: Path = []): string {
  const expected = format.parse(text);
  let edited = text;
  for (const [path, value] of differences(valueAt(expected, base), wanted, base)) {
    edited = format.set(edited, path, value);
    (valueAt(expected, path.slice(0, -1)) as Table)[String(path.at(-1))] = value;
  }
  if (isSame(format.parse(edited), expected)) return edited;
  throw new Error('its layout cannot be edited safely; `--print` gives the entry to paste');
}
