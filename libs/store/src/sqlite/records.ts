// Reads rows straight from a file's pages, as https://www.sqlite.org/fileformat2.html lays them
// out. SQLite reaches a row only through the pages above it, so one lost page can hide a whole
// table, and libsql is built without SQLite's recovery extension.
import { fstatSync, readSync } from 'node:fs';

/** SQLite's default. It isn't read from the header, which may be the page that was lost. */
const PAGE_BYTES = 4096;
const TABLE_LEAF = 0x0d;
const FIRST_FREELIST_TRUNK_AT = 32;
const MOST_IN_LEAF = PAGE_BYTES - 35;
const LEAST_IN_LEAF = Math.floor(((PAGE_BYTES - 12) * 32) / 255) - 23;
const OVERFLOW_BYTES = PAGE_BYTES - 4;
const NUMBER_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];

/** A row's text columns. Any other column is undefined. */
type Texts = (string | undefined)[];

export interface FoundRow {
  rowid: number;
  /** The start of each column, as far as the row's own page holds it. */
  start: Texts;
  /** Undefined if part of the row is lost. */
  readWhole(): Texts | undefined;
}

interface Cell {
  size: number;
  rowid: number;
  /** The part of the row that its own page holds. */
  local: Buffer;
  /** Where the number of the page with the next part is. */
  pointerAt: number;
}

/** Gives the value, and where the next begins. Ours never need the ninth byte. */
function readVarint(bytes: Buffer, at: number): [number, number] {
  let value = 0;
  for (let next = at; ;) {
    const byte = bytes.readUInt8(next++);
    value = value * 128 + (byte & 0x7f);
    if (byte < 0x80) return [value, next];
  }
}

function decodeTexts(record: Buffer): Texts {
  const [headerEnd, firstType] = readVarint(record, 0);
  const texts: Texts = [];
  for (let at = firstType, body = headerEnd; at < headerEnd;) {
    const [type, next] = readVarint(record, at);
    const end = body + (NUMBER_BYTES[type] ?? Math.floor((type - 12) / 2));
    texts.push(type >= 13 && type % 2 === 1 ? record.toString('utf8', body, end) : undefined);
    [at, body] = [next, end];
  }
  return texts;
}

/** Damage shows as an offset that leads out of its page. */
function unlessDamaged<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as Error).name === 'RangeError') return undefined;
    throw error;
  }
}

/** Every row of every table, in the order of the file. */
export function* scanRows(descriptor: number): Generator<FoundRow> {
  const pageCount = Math.ceil(fstatSync(descriptor).size / PAGE_BYTES);

  function readPage(number: number): Buffer {
    if (number < 1 || number > pageCount) throw new RangeError('No such page');
    const page = Buffer.alloc(PAGE_BYTES);
    readSync(descriptor, page, 0, PAGE_BYTES, (number - 1) * PAGE_BYTES);
    return page;
  }

  function readCell(page: Buffer, offset: number): Cell {
    const [size, rowidAt] = readVarint(page, offset);
    const [rowid, at] = readVarint(page, rowidAt);
    const fitted = LEAST_IN_LEAF + ((size - LEAST_IN_LEAF) % OVERFLOW_BYTES);
    const inLeaf = size <= MOST_IN_LEAF ? size : fitted <= MOST_IN_LEAF ? fitted : LEAST_IN_LEAF;
    return { size, rowid, local: page.subarray(at, at + inLeaf), pointerAt: at + inLeaf };
  }

  function readRecord(pageNumber: number, offset: number): Buffer {
    const page = readPage(pageNumber);
    const { size, local, pointerAt } = readCell(page, offset);
    if (size > pageCount * PAGE_BYTES) throw new RangeError('Larger than the file');
    const parts = [local];
    let pointer = page.subarray(pointerAt);
    for (let left = size - local.length; left > 0; left -= OVERFLOW_BYTES) {
      pointer = readPage(pointer.readUInt32BE(0));
      parts.push(pointer.subarray(4));
    }
    return Buffer.concat(parts, size);
  }

  /** Apart from the scan, so that the row doesn't keep its page in memory. */
  const readerOf = (pageNumber: number, offset: number) => (): Texts | undefined => {
    const texts = unlessDamaged(() => decodeTexts(readRecord(pageNumber, offset)));
    // JSON and base64 hold no NUL.
    return texts?.some((text) => text?.includes('\0')) ? undefined : texts;
  };

  // Free pages can hold rows that were deleted or rewritten.
  const free = new Set<number>();
  unlessDamaged(() => {
    let trunk = readPage(1).readUInt32BE(FIRST_FREELIST_TRUNK_AT);
    while (trunk !== 0 && !free.has(trunk)) {
      const page = readPage(trunk);
      free.add(trunk);
      for (let leaf = 0; leaf < page.readUInt32BE(4); leaf += 1) {
        free.add(page.readUInt32BE(8 + 4 * leaf));
      }
      trunk = page.readUInt32BE(0);
    }
  });

  for (let number = 2; number <= pageCount; number += 1) {
    const page = readPage(number);
    if (page[0] !== TABLE_LEAF || free.has(number)) continue;
    for (let cell = 0; cell < page.readUInt16BE(3); cell += 1) {
      const row = unlessDamaged((): FoundRow => {
        const offset = page.readUInt16BE(8 + 2 * cell);
        const { rowid, local } = readCell(page, offset);
        return { rowid, start: decodeTexts(local), readWhole: readerOf(number, offset) };
      });
      if (row) yield row;
    }
  }
}
