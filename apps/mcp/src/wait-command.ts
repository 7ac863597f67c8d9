import { defaultHome, type Settings } from '@askfirst/runtime';

const COMMAND = 'askfirst wait';
/** Safe between single quotes, and between the backticks of the advice. */
const PLAIN_PATH = /^[\p{L}\p{N}_./ -]{1,500}$/u;

/**
 * A client gives this server an environment that its agent's shell may lack. Undefined where no
 * command is sure to find the same inbox.
 */
export function waitCommandFor({ home, remote }: Settings): string | undefined {
  const { ASKFIRST_DATABASE_URL, ASKFIRST_SERVER, MCP_API_KEY } = process.env;
  if (remote ? ASKFIRST_SERVER || MCP_API_KEY : ASKFIRST_DATABASE_URL) return undefined;
  if (home === defaultHome()) return COMMAND;
  return PLAIN_PATH.test(home) ? `ASKFIRST_HOME='${home}' ${COMMAND}` : undefined;
}
