import { allPages, type InboxSession } from '@askfirst/protocol';
import { type Running, type Sandbox, startAskfirst } from './sandbox';
import { until } from './until';

export const AGENT_KEY = 'agent-key-for-tests';
export const INBOX_KEY = 'inbox-key-for-tests';

export interface JsonReply {
  status: number;
  headers: Headers;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests read replies freely
  body: any;
}

/** A GET, or with a body a POST. */
export type Call = (path: string, body?: unknown) => Promise<JsonReply>;

export interface Api extends Running {
  url: string;
  agent: Call;
  person: Call;
}

export function callWith(url: string, key: string): Call {
  return async (path, body) => {
    const response = await fetch(url + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
}

/** Every page of `/inbox/sessions`. */
export function readWholeInbox(
  person: (path: string) => Promise<Pick<JsonReply, 'body'>>,
): Promise<InboxSession[]> {
  return allPages(async (cursor = '') => (await person(`/inbox/sessions?cursor=${cursor}`)).body);
}

/** The address that a starting API logs. */
export function untilReady(server: Running): Promise<string> {
  return until(() => {
    if (server.child.exitCode !== null) throw new Error(`The API exited: ${server.output.stderr}`);
    return /"url":"([^"]+)"/.exec(server.output.stdout)?.[1];
  }, 'the API');
}

/** The built API, on a free port unless the sandbox sets one. */
export async function startApi(sandbox: Sandbox): Promise<Api> {
  const defaults = {
    PORT: '0',
    HOST: '127.0.0.1',
    MCP_API_KEY: AGENT_KEY,
    ASKFIRST_INBOX_KEY: INBOX_KEY,
  };
  const server = startAskfirst({ ...sandbox, env: { ...defaults, ...sandbox.env } }, 'http');
  const url = await untilReady(server);
  return { ...server, url, agent: callWith(url, AGENT_KEY), person: callWith(url, INBOX_KEY) };
}
