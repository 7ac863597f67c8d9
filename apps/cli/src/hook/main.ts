// `askfirst hook CLIENT`. A client runs it at many steps of each turn, so it has an entry point of
// its own, and loads the rules only once there is something to do.
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { readHookEvent, type Reply } from '@askfirst/agents';
import { messageOf } from '@askfirst/protocol';
import { handle } from './handle';

async function reply({ output, stderr, exitCode }: Reply): Promise<void> {
  if (stderr) process.stderr.write(stderr);
  process.exitCode = exitCode;
  if (!output) return;
  await new Promise<void>((resolve, reject) => {
    process.stdout
      .on('error', reject)
      .write(JSON.stringify(output), (error) => (error ? reject(error) : resolve()));
  });
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { home: { type: 'string' } },
  });
  if (values.home) process.env.ASKFIRST_HOME = values.home;
  const [client = ''] = positionals;
  const event = await readHookEvent(client, () => text(process.stdin));
  if (event?.kind === 'own-tool') await reply(event.tagged);
  else if (event) await handle(event, reply);
} catch (error) {
  // Never 2, which some clients take for a refusal.
  process.exitCode = 1;
  console.error(`askfirst: ${messageOf(error)}`);
}
