import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LIMITS } from '@askfirst/protocol';
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  type ServerContext,
  type StandardSchemaV1,
} from '@modelcontextprotocol/server';
import type { Connection } from './tool';

const ROOTS_PATIENCE_MS = 2000;
const ROOTS_KEY = 'roots';

/** In the 2026 revision each request says who sends it; before, the handshake did. */
export function describeClient(
  { server }: Connection,
  context: ServerContext,
): { name?: string; capabilities: ClientCapabilities } {
  const envelope: Record<string, unknown> = context.mcpReq.envelope ?? {};
  const info = envelope[CLIENT_INFO_META_KEY] as Implementation | undefined;
  const capabilities = envelope[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined;
  return {
    name: (info ?? server.getClientVersion())?.name.slice(0, LIMITS.labelCharacters),
    capabilities: capabilities ?? server.getClientCapabilities() ?? {},
  };
}

/** The SDK's own schema refuses a root that is a plain path, as Cursor's may be. */
const ANY_REPLY: StandardSchemaV1 = {
  '~standard': { version: 1, vendor: 'askfirst', validate: (value) => ({ value }) },
};

function firstFolder(reply: unknown): string | undefined {
  try {
    const [{ uri }] = (reply as { roots: [{ uri: string }] }).roots;
    return isAbsolute(uri) ? uri : fileURLToPath(uri);
  } catch {
    // None, or not a folder of this machine.
    return undefined;
  }
}

type ProjectFinder = (context: ServerContext) => Promise<string | undefined | InputRequiredResult>;

/** Finds the project's folder, which is the client's first root as it is now. */
export function createProjectFinder(connection: Connection): ProjectFinder {
  const { host, server, isModern } = connection;
  let root: Promise<string | undefined> | undefined;
  if (!isModern) {
    server.setNotificationHandler('notifications/roots/list_changed', () => {
      root = undefined;
    });
  }

  return async (context) => {
    if (!host.folders || host.folders.chosen) return host.folders?.chosen;
    if (!describeClient(connection, context).capabilities.roots) return host.folders.working;
    if (isModern) {
      // This revision has no notice of a change, so each call asks. One that is back from a form has.
      const { inputResponses, requestState } = context.mcpReq;
      if (!inputResponses && requestState() === undefined) {
        return inputRequired({ inputRequests: { [ROOTS_KEY]: inputRequired.listRoots() } });
      }
      const reply = inputResponse(inputResponses, ROOTS_KEY);
      if (reply.kind === 'roots') root = Promise.resolve(firstFolder(reply));
    } else {
      root ??= server
        .request({ method: 'roots/list' }, ANY_REPLY, { timeout: ROOTS_PATIENCE_MS })
        .then(firstFolder, () => undefined);
    }
    return (await root) ?? host.folders.working;
  };
}
