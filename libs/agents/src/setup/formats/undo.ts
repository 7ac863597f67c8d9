// Takes changes back from a file that may have been edited since.
import { type Format, isTable, type Path, type Table, valueAt } from './format';
import { isSame, merge } from './merge';

const isEmpty = (value: unknown): boolean =>
  (isTable(value) || Array.isArray(value)) && Object.keys(value).length === 0;

/** Takes a value out, and proves by parsing that nothing else changed. */
export function unset(format: Format, text: string, path: Path): string {
  const expected = format.parse(text);
  if (valueAt(expected, path) === undefined) return text;
  const edited = format.remove(text, path);
  const actual = format.parse(edited);
  for (let gone = path; gone.length > 0; gone = gone.slice(0, -1)) {
    const above = gone.slice(0, -1);
    const parent = valueAt(expected, above);
    if (Array.isArray(parent)) parent.splice(Number(gone.at(-1)), 1);
    else Reflect.deleteProperty(parent as Table, String(gone.at(-1)));
    // In TOML, a table without a header goes with its last value.
    if (!isEmpty(parent) || valueAt(actual, above) !== undefined) break;
  }
  if (isSame(actual, expected)) return edited;
  throw new Error(`its layout cannot be edited safely; take out ${path.join('.')} by hand`);
}

/** Gives `path` the value that it has in `before`, or none. */
export function restore(format: Format, text: string, path: Path, before: Table): string {
  const value = valueAt(before, path);
  return value === undefined ? unset(format, text, path) : merge(format, text, value, path);
}

/** Takes out the list or table at `path` and those above it, if they are empty and `before` lacks them. */
export function prune(format: Format, text: string, path: Path, before: Table): string {
  if (path.length === 0) return text;
  const isLeftOver = !valueAt(before, path) && isEmpty(valueAt(format.parse(text), path));
  const edited = isLeftOver ? restore(format, text, path, before) : text;
  return prune(format, edited, path.slice(0, -1), before);
}

/** Takes back what `after` added to `before` or changed in it, wherever `text` still has that. */
export function undo(
  format: Format,
  text: string,
  change: { before: Table; after: Table },
  path: Path = [],
): string {
  const [before, after] = [valueAt(change.before, path), valueAt(change.after, path)];
  if (isSame(before, after)) return text;
  const now = valueAt(format.parse(text), path);
  let edited = text;
  if (isTable(after) && isTable(now)) {
    for (const key of Object.keys(after)) edited = undo(format, edited, change, [...path, key]);
  } else if (Array.isArray(after) && Array.isArray(now) && Array.isArray(before ?? [])) {
    const had = (item: unknown): boolean => [before].flat().some((one) => isSame(one, item));
    const added = after.filter((item) => !had(item));
    const places = added.map((item) => now.findIndex((one) => isSame(one, item)));
    if (!before && isSame(now, after)) return restore(format, text, path, change.before);
    for (const index of places.filter((one) => one >= 0).sort((one, other) => other - one))
      edited = unset(format, edited, [...path, index]);
  } else if (isSame(now, after)) {
    edited = restore(format, text, path, change.before);
  }
  return prune(format, edited, path, change.before);
}
