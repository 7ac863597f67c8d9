const NEWLINE = 0x0a;
/** How much of each end of an overlong line is kept. */
export const EDGE_BYTES = 256;

export interface LineHandlers {
  onLine(line: string): void;
  onOverlong(start: string, end: string): void;
}

/** Splits chunks into lines, and holds no more than the ends of a line that is over the limit. */
export function splitLines(
  limitBytes: number,
  { onLine, onOverlong }: LineHandlers,
): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let length = 0;
  let start: string | undefined;

  const add = (part: Buffer): void => {
    parts.push(part);
    length += part.length;
    if (length <= limitBytes) return;
    const held = Buffer.concat(parts);
    start ??= held.toString('utf8', 0, EDGE_BYTES);
    parts = [held.subarray(-EDGE_BYTES)];
  };

  const finish = (): void => {
    const text = Buffer.concat(parts).toString();
    const overlongStart = start;
    [parts, length, start] = [[], 0, undefined];
    if (overlongStart === undefined) onLine(text);
    else onOverlong(overlongStart, text);
  };

  return (chunk) => {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      add(chunk.subarray(from, end));
      finish();
      from = end + 1;
    }
    add(chunk.subarray(from));
  };
}
