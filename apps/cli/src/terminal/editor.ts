import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeText } from '@askfirst/files';

const IS_WINDOWS = process.platform === 'win32';

/** The text after a turn in the person's editor, whose setting a shell reads, as for git. */
export async function editInEditor(text: string): Promise<string> {
  const editor = process.env.VISUAL || process.env.EDITOR || (IS_WINDOWS ? 'notepad' : 'vi');
  const folder = await mkdtemp(join(tmpdir(), 'askfirst-'));
  const file = join(folder, 'answer.md');
  // Ctrl+C in the editor reaches this process too.
  const ignore = (): void => undefined;
  process.on('SIGINT', ignore);
  try {
    await writeFile(file, text);
    const command = `${editor} "${IS_WINDOWS ? '%ASKFIRST_DRAFT%' : '$ASKFIRST_DRAFT'}"`;
    const child = spawn(command, {
      shell: true,
      env: { ...process.env, ASKFIRST_DRAFT: file },
      // Stdout may be a pipe that waits for the result.
      stdio: ['inherit', process.stderr, 'inherit'],
    });
    const [code, signal] = await once(child, 'exit');
    if (code !== 0) throw new Error(`${editor} ended with ${signal ?? `exit code ${code}`}`);
    // Editors end the last line.
    return decodeText(await readFile(file), `What ${editor} saved`).replace(/\r?\n$/, '');
  } finally {
    process.off('SIGINT', ignore);
    await rm(folder, { recursive: true, force: true });
  }
}
