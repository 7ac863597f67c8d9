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

function firstFolder(roots: { uri: string }[]): string | undefined {
  try {
    return roots[0] && fileURLToPath(roots[0].uri);
  } catch {
    // Not a folder of this machine.
    return undefined;
  }
}

type ProjectFinder = (context: ServerContext) => Promise<string | undefined | InputRequiredResult>;

/** Finds the project's folder, asking the client for its roots once and again when they change. */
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
    if (isModern && !root) {
      if (!context.mcpReq.inputResponses) {
        return inputRequired({ inputRequests: { [ROOTS_KEY]: inputRequired.listRoots() } });
      }
      const reply = inputResponse(context.mcpReq.inputResponses, ROOTS_KEY);
      root = Promise.resolve(reply.kind === 'roots' ? firstFolder(reply.roots) : undefined);
    }
    root ??= server.request({ method: 'roots/list' }, { timeout: ROOTS_PATIENCE_MS }).then(
      ({ roots }) => firstFolder(roots),
      () => undefined,
    );
    return (await root) ?? host.folders.working;
  };
}
