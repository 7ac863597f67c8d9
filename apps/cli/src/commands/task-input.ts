import { createReadStream } from 'node:fs';
import { decodeText } from '@askfirst/files';
import {
  AskfirstError,
  GenerateRequest,
  isBlank,
  LIMITS,
  messageOf,
  validate,
} from '@askfirst/protocol';
import { WrongCall } from '../exit';

/** A character takes at most four bytes, as does a CRLF in UTF-16, and a BOM three. */
const MOST_BYTES = 4 * LIMITS.textCharacters + 3;

async function readTaskFile(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MOST_BYTES) break;
    }
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${messageOf(error)}`, { cause: error });
  }
  if (length > MOST_BYTES) {
    const limit = LIMITS.textCharacters.toLocaleString('en-US');
    throw new AskfirstError('limit_exceeded', `The task is over the limit of ${limit} characters`);
  }
  const text = decodeText(Buffer.concat(chunks), file === '-' ? 'stdin' : file);
  return text.replace(/\r\n?/g, '\n').trim();
}

/** The task, from the command line or a file. */
export async function readTask(words: string[], file: string | undefined): Promise<string> {
  if (file !== undefined && words.length > 0)
    throw new WrongCall('give a task or --file, not both');
  const source = file ?? (words.join(' ') === '-' ? '-' : undefined);
  const taskDescription = source === undefined ? words.join(' ') : await readTaskFile(source);
  if (isBlank(taskDescription)) {
    throw new WrongCall('the task is empty. Give one, as in: askfirst "make me a booking site"');
  }
  return validate(GenerateRequest, { taskDescription }).taskDescription;
}
