import { AskfirstError } from '@askfirst/protocol';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** A file's bytes as text, without a BOM: UTF-8, or what its BOM says. `name` is for the error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  const notText = (why: string): AskfirstError =>
    new AskfirstError(
      'invalid_input',
      `${name} is not ${encoding.toUpperCase()} text (${why}); save it as UTF-8`,
    );
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notText('it is in another encoding, or cut short');
  }
  // UTF-16 without a BOM passes for UTF-8 with a NUL after every letter.
  if (text.includes('\0')) throw notText('it has NUL characters');
  return text;
}

/** `text` with the encoding and the BOM of `original`, the bytes that it is to replace. */
export function encodeLike(text: string, original: Uint8Array | undefined): Buffer {
  const encoding = original && getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
