import { setMaxListeners } from 'node:events';
import type { ToolHost } from '@askfirst/mcp-tools';
import { messageOf } from '@askfirst/protocol';
import { loadSettings } from '@askfirst/runtime';
import { readFlags, USAGE } from './flags';
import { serveOnDemand } from './on-demand';
import { lazyServices } from './services';
import { LineTransport } from './transport';
import { waitCommandFor } from './wait-command';

/** How long replies still due may take once the client has gone. */
const LAST_REPLIES_MS = 1500;

function orExit<Value>(exitCode: number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    console.error(`askfirst: ${messageOf(error).replaceAll('\n', ' ')}`);
    process.exit(exitCode);
  }
}

const flags = orExit(2, () => readFlags(process.argv.slice(2)));
if (flags.help) {
  process.stdout.write(USAGE);
  process.exit(0);
}
const settings = orExit(1, loadSettings);
const services = lazyServices(settings);
const gone = new AbortController();
setMaxListeners(0, gone.signal);

const host: ToolHost = {
  ...services,
  timeoutSeconds: flags.timeoutSeconds,
  surface: flags.surface ?? settings.surface,
  toolNames: flags.toolNames,
  waitCommand: waitCommandFor(settings),
  folders: { chosen: flags.project, working: process.cwd() },
  gone: gone.signal,
};

const transport = new LineTransport(process.stdin, process.stdout, {
  onInputEnd() {
    gone.abort(new Error('stdin closed while the call waited. The question stays open'));
    setTimeout(() => process.exit(0), LAST_REPLIES_MS);
  },
  onDone: () => void services.close().finally(() => process.exit(0)),
});
await serveOnDemand(transport, host);
