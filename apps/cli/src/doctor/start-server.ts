import { existsSync } from 'node:fs';
import type { Launch } from '@askfirst/agents/setup';
import { messageOf } from '@askfirst/protocol';
import { oneLine } from '@askfirst/text';
import { ServerProcess } from '../server-process';

export const PATIENCE_MS = 20_000;
export const CAUSE_LENGTH = 300;

/** Node puts the cause of a crash below a few lines of its own source. */
export function causeIn(complaints: string): string | undefined {
  const lines = complaints.split('\n').filter((line) => line.trim() !== '');
  return lines.find((line) => /^(askfirst:|\w*Error\b)/.test(line)) ?? lines[0];
}

/** Starts a server, has it read its store, and resolves to the number of its tools. */
export async function tryServer(launch: Launch, cwd: string | undefined): Promise<number> {
  if (!launch.command) throw new Error('the entry has no command');
  if (cwd && !existsSync(cwd)) throw new Error(`its working folder, ${cwd}, does not exist`);
  const server = new ServerProcess('askfirst doctor', { ...launch, cwd });
  const { client } = server;
  try {
    await server.start(PATIENCE_MS);
    const name = client.getServerVersion()?.name;
    if (name !== 'askfirst') throw new Error(`it is another server, ${name}`);
    const { tools } = await client.listTools(undefined, { timeout: PATIENCE_MS });
    if (tools.some((tool) => tool.name === 'list_sessions'))
      await server.call('list_sessions', { limit: 1 }, PATIENCE_MS);
    return tools.length;
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const hasExited = server.pid === null;
    const cause = isMissing
      ? `${launch.command} was not found`
      : (hasExited && causeIn(server.complaints)) || messageOf(error);
    throw new Error(oneLine(cause, CAUSE_LENGTH), { cause: error });
  } finally {
    await client.close();
  }
}
