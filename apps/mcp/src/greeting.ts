import {
  INTRODUCTION,
  listPrompts,
  listTools,
  needsEarlierRevision,
  type ToolHost,
} from '@askfirst/mcp-tools';
import { matches, StringEnum } from '@askfirst/protocol';
import type { JSONRPCRequest, Result } from '@modelcontextprotocol/server';
import * as Type from 'typebox/type';

const MODERN_REVISION = '2026-07-28';
const META = 'io.modelcontextprotocol';
const CLIENT_INFO = `${META}/clientInfo` as const;

const Handshake = Type.Object(
  {
    protocolVersion: StringEnum(['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05']),
    capabilities: Type.Object({}),
    clientInfo: Type.Object({ name: Type.String(), version: Type.String() }),
  },
  { additionalProperties: false },
);

const ModernParams = Type.Object({
  _meta: Type.Object({
    [`${META}/protocolVersion`]: Type.Literal(MODERN_REVISION),
    [`${META}/clientCapabilities`]: Type.Object({}),
  }),
});

const NamedParams = Type.Object({
  _meta: Type.Object({ [CLIENT_INFO]: Type.Object({ name: Type.String() }) }),
});

/** Whether to answer as a server from before the 2026 revision, which has no such method. */
export function isRefusedDiscovery({ method, params }: JSONRPCRequest, host: ToolHost): boolean {
  return (
    method === 'server/discover' &&
    matches(NamedParams, params) &&
    needsEarlierRevision(params._meta[CLIENT_INFO].name, host.surface)
  );
}

function listing(method: string, host: ToolHost): Result | undefined {
  if (method === 'tools/list') return { tools: listTools(host) };
  return method === 'prompts/list' ? { prompts: listPrompts(host) } : undefined;
}

function modernResult(method: string, host: ToolHost): Result | undefined {
  const { serverInfo, ...introduction } = INTRODUCTION;
  const result =
    method === 'server/discover'
      ? { supportedVersions: [MODERN_REVISION], ...introduction }
      : listing(method, host);
  return (
    result && {
      ...result,
      resultType: 'complete',
      ttlMs: 0,
      cacheScope: 'private',
      _meta: { [`${META}/serverInfo`]: serverInfo },
    }
  );
}

/**
 * The result that the SDK would give to a plain request of a connection's start, which a test
 * holds it to. Undefined for anything else, which is then the SDK's to answer.
 */
export function greet(
  { method, params }: JSONRPCRequest,
  host: ToolHost,
  hasShakenHands: boolean,
): Result | undefined {
  if (hasShakenHands) return method === 'ping' ? {} : listing(method, host);
  if (method === 'initialize' && matches(Handshake, params)) {
    return { protocolVersion: params.protocolVersion, ...INTRODUCTION };
  }
  return matches(ModernParams, params) ? modernResult(method, host) : undefined;
}
