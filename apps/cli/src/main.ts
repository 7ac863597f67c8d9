import { messageOf } from '@askfirst/protocol';
import { CommanderError } from 'commander';
import { EXIT, WrongCall } from './exit';
import { tell } from './output';
import { createProgram } from './program';

// As in `askfirst sessions | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') tell(`askfirst: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : EXIT.failure);
});

try {
  const program = createProgram();
  if (process.argv.length === 2) program.help();
  await program.parseAsync();
} catch (error) {
  const isFromCommander = error instanceof CommanderError;
  if (!isFromCommander || error.exitCode !== 0) {
    tell(
      `askfirst: ${messageOf(error)
        .replace(/^error: /, '')
        .replaceAll('\n', ' ')}`,
    );
    process.exitCode =
      isFromCommander || error instanceof WrongCall ? EXIT.wrongCall : EXIT.failure;
  }
}
