import { AskfirstError } from '@askfirst/protocol';

/** A file's bytes as text, without a BOM. `name` is for the error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const notText = new AskfirstError('invalid_input', `${name} is not UTF-8 text; save it as UTF-8`);
  // UTF-16 can pass for UTF-8 with a NUL after every letter.
  if (bytes.includes(0)) throw notText;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notText;
  }
}
