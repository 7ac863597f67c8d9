import { parseArgs } from 'node:util';
import { messageOf } from '@askfirst/protocol';
import { loadCopying, loadServerSettings } from '@askfirst/runtime';
import { visible } from '@askfirst/text';

const USAGE = `Usage: node main.js [command], or askfirst http [command]

With no command, starts the API. Settings come from the environment and ./.env.

Commands, which use the API's store and start no server:
  backup FILE   copy the SQLite database to a new file, while it is in use
  export DIR    write a JSON file for each session
  import PATH   read a session file, or a folder of them

Options:
  --json        print a command's result as JSON`;

const OPTIONS = { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const;

function wrongCall(cause: string): number {
  console.error(`askfirst: ${visible(cause)}\n\n${USAGE}`);
  return 2;
}

/** Resolves to the exit code. */
export async function runCommand(args: string[]): Promise<number> {
  let call;
  try {
    call = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return wrongCall(messageOf(error));
  }
  if (call.values.help) {
    console.log(USAGE);
    return 0;
  }
  const [name = '', path, ...more] = call.positionals;
  const { backUp, exportSessions, importSessions } = await loadCopying();
  const commands = { backup: backUp, export: exportSessions, import: importSessions };
  const run = new Map(Object.entries(commands)).get(name);
  if (!run) return wrongCall(`unknown command "${name}"`);
  if (!path || more.length > 0) return wrongCall(`${name} takes one path`);

  const { result, summary, problems } = await run(loadServerSettings(process.cwd()), path);
  for (const problem of problems) console.error(`askfirst: ${visible(problem)}`);
  console.log(call.values.json ? JSON.stringify(result, null, 2) : visible(summary));
  return problems.length > 0 ? 1 : 0;
}
