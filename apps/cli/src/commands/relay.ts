import { hasChannels, loadChannels, loadSettings, openRuntime } from '@askfirst/runtime';
import { commandLine } from '../environment';
import { untilInterrupted } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';

export async function relay(flags: JsonFlag): Promise<void> {
  const settings = loadSettings();
  if (settings.remote)
    throw new Error('ASKFIRST_SERVER is set, and that server keeps the channels');
  if (!hasChannels(settings)) {
    throw new Error(`No channel is set. To add one: ${commandLine('connect telegram')}, or slack`);
  }
  const stopped = untilInterrupted();
  const { openChannels, keepAll, relayLease } = await loadChannels();
  const runtime = await openRuntime(settings);
  try {
    const open = await openChannels(runtime, settings, { onFault: tell });
    const titles = open.channels.map(({ title }) => title);
    printResult(flags, { channels: titles }, titles.join('\n'));
    tell('Relaying until Ctrl+C. While another process serves one of these, this one stands by.');
    await Promise.all([
      keepAll(open, stopped),
      // Programs that ask then start no relay of their own.
      relayLease(runtime, settings).whileHeld(stopped, async () => undefined),
    ]);
  } finally {
    await runtime.close();
  }
}
