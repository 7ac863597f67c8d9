import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_TIMEOUT_SECONDS, listTools } from '@askfirst/mcp-tools';
import { type Surface, SURFACES } from '@askfirst/protocol';

export const USAGE = `Usage: askfirst mcp [options]

Serves the MCP tools over stdio.

Options:
  -t, --timeout <seconds>  bounds a waiting call; 0 waits as long as the client (default: ${DEFAULT_TIMEOUT_SECONDS})
  --surface <surface>      ${SURFACES.join(', ')} (default: ASKFIRST_SURFACE, or auto)
  --tools <a,b>            offer only these tools
  --project <dir>          the project (default: the client's first root, or the working folder)
  -h, --help               show this help
`;

export interface Flags {
  help: boolean;
  timeoutSeconds: number;
  surface?: Surface;
  toolNames?: string[];
  project?: string;
}

function readTimeout(text: string): number {
  if (!/^\d{1,9}(\.\d+)?$/.test(text)) throw new Error('--timeout must be a number of seconds');
  return Number(text);
}

function readSurface(text: string): Surface {
  const surface = SURFACES.find((known) => known === text.toLowerCase());
  if (!surface) throw new Error(`--surface must be one of ${SURFACES.join(', ')}`);
  return surface;
}

function readToolNames(text: string): string[] {
  const known = listTools().map(({ name }) => name);
  const names = text.split(',').map((name) => name.trim());
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return names;
  throw new Error(`--tools has no tool "${unknown}"; it takes any of ${known.join(', ')}`);
}

function readFolder(text: string): string {
  if (statSync(text, { throwIfNoEntry: false })?.isDirectory()) return resolve(text);
  throw new Error(`--project must be a folder, and ${text} is none`);
}

/** Node's own parser, because commander would add to every start. */
export function readFlags(args: string[]): Flags {
  const { values } = parseArgs({
    args,
    options: {
      timeout: { type: 'string', short: 't', default: String(DEFAULT_TIMEOUT_SECONDS) },
      surface: { type: 'string' },
      tools: { type: 'string' },
      project: { type: 'string' },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  return {
    help: values.help,
    timeoutSeconds: readTimeout(values.timeout),
    surface: values.surface === undefined ? undefined : readSurface(values.surface),
    toolNames: values.tools === undefined ? undefined : readToolNames(values.tools),
    project: values.project === undefined ? undefined : readFolder(values.project),
  };
}
