// Reads the lines that `connect` asks for, from a terminal or a pipe.
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

export interface Lines {
  /** Undefined at the end of the input. A secret is not shown as it is typed. */
  ask(prompt: string, options?: { isSecret: boolean }): Promise<string | undefined>;
  close(): void;
}

export function openLines(): Lines {
  const { stdin: input, stderr } = process;
  let isMuted = false;
  const output = new Writable({
    write: (chunk: Buffer, _encoding, done) => (isMuted ? done() : void stderr.write(chunk, done)),
  });
  const reader = createInterface({ input, output, terminal: input.isTTY, historySize: 0 });
  // In a terminal the reader takes Ctrl+C as a key.
  reader.on('SIGINT', () => stderr.write('\n', () => process.kill(process.pid, 'SIGINT')));
  const lines = reader[Symbol.asyncIterator]();
  return {
    async ask(prompt, { isSecret } = { isSecret: false }) {
      reader.setPrompt(prompt);
      output.write(prompt);
      isMuted = isSecret;
      const { value } = (await lines.next()) as { value?: string };
      isMuted = false;
      if (isSecret || !input.isTTY) stderr.write('\n');
      return value?.trim();
    },
    close: () => reader.close(),
  };
}
