import type { SqlValue } from './driver';
import { toNameColumn } from './rows';
import type { SessionFilter } from './types';

/** A filter as SQL, whose values are numbered from `first`. */
export function matching(
  { projectDir, askedBy }: SessionFilter,
  first: number,
  afterColumn = '',
): { where: string; values: SqlValue[] } {
  const columns = Object.entries({
    ...(projectDir !== undefined && { project_dir: projectDir }),
    ...(askedBy !== undefined && { asked_by: toNameColumn(askedBy) }),
  });
  const conditions = columns.map(([name], index) => `${name}${afterColumn} = $${first + index}`);
  return { where: conditions.join(' AND ') || 'true', values: columns.map(([, value]) => value) };
}
