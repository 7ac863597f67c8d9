import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { type Client, findHooks, hooksFileOf, UserFile } from '@askfirst/agents/setup';
import { messageOf } from '@askfirst/protocol';
import { oneLine } from '@askfirst/text';
import { commandLine } from '../environment';
import type { Finding } from './finding';
import { CAUSE_LENGTH, causeIn, PATIENCE_MS } from './start-server';

async function tryHook([program = '', ...args]: string[], event: object): Promise<void> {
  if (!program) throw new Error('it names no command');
  const running = promisify(execFile)(program, args, {
    timeout: PATIENCE_MS,
    killSignal: 'SIGKILL',
  });
  // One that cannot start reads nothing.
  running.child.stdin?.on('error', () => undefined).end(JSON.stringify(event));
  try {
    await running;
  } catch (error) {
    const { code, killed, stderr } = error as { code: unknown; killed?: boolean; stderr: string };
    const cause = killed
      ? `it gave no reply in ${PATIENCE_MS / 1000} seconds`
      : code === 'ENOENT'
        ? `${program} was not found`
        : (causeIn(stderr) ?? `it ended with ${code}`);
    throw new Error(oneLine(cause, CAUSE_LENGTH), { cause: error });
  }
}

/** Finds nothing for a client without askfirst's hooks. */
export async function checkHooks({ name, hooks }: Client): Promise<Finding[]> {
  if (!hooks) return [];
  const [subject, file] = [`${name} hooks`, hooksFileOf(hooks)];
  try {
    const found = new UserFile(file).naming((text) => findHooks(name, hooks, text));
    if (!found) return [];
    if (process.platform === 'win32' && 'file' in hooks)
      return [{ subject, status: 'ok', message: `Those in ${file} are not tried on Windows.` }];
    // A chat of its own, so that it touches nobody's cards.
    const event = hooks.sample(`doctor-${randomUUID()}`, process.cwd());
    for (const launch of found.launches) await tryHook(launch, event);
    const permissions = found.withPermissions ? 'with' : 'without';
    const message = `Those in ${file} take a sample event. They are set up ${permissions} permissions.`;
    return [{ subject, status: 'ok', message }];
  } catch (error) {
    const message = `A hook in ${file} does not work: ${messageOf(error)}`;
    const fix = `If Node or askfirst has moved, run \`${commandLine(`setup ${name}`)}\`.`;
    return [{ subject, status: 'fault', message, fix }];
  }
}
