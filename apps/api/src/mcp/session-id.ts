// An Mcp-Session-Id is a UUID and then what the handshake said, so that any process can take the
// connection up. It is not signed: a client could say the same in a handshake, and an id that it
// changes is another conversation.
import { hash, randomUUID } from 'node:crypto';
import { type InitializeRequest, isInitializeRequest } from '@modelcontextprotocol/server';

export type Handshake = InitializeRequest['params'];

const SESSION_ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?:\.([\w-]+))?$/;
/** The id travels as a header, which proxies limit to a few kilobytes. */
const NAME_CHARACTERS = 200;
const VERSION_CHARACTERS = 20;

/** For an id that is only a UUID, as a client holds whose server was upgraded under it. */
const UNKNOWN_CLIENT: Handshake = {
  protocolVersion: '2025-03-26',
  clientInfo: { name: 'MCP client', version: '' },
  capabilities: {},
};

export function newSessionId(
  { protocolVersion, clientInfo, capabilities: { elicitation } }: Handshake,
  keyName: string | undefined,
): string {
  const said = [
    keyName ?? '',
    protocolVersion.slice(0, VERSION_CHARACTERS),
    clientInfo.name.slice(0, NAME_CHARACTERS),
    // Forms are the one capability that the tools use over HTTP.
    { elicitation: elicitation && { form: elicitation.form && {}, url: elicitation.url && {} } },
  ];
  return `${randomUUID()}.${Buffer.from(JSON.stringify(said)).toString('base64url')}`;
}

/** Undefined if the id is malformed, or was given to a key of another name. */
export function handshakeIn(id: string, keyName = ''): Handshake | undefined {
  const [isWellFormed, said] = SESSION_ID.exec(id) ?? [];
  if (!said) return isWellFormed ? UNKNOWN_CLIENT : undefined;
  try {
    const [owner, protocolVersion, name, capabilities] = JSON.parse(
      Buffer.from(said, 'base64url').toString(),
    ) as unknown[];
    const params = { protocolVersion, clientInfo: { name, version: '' }, capabilities };
    const request: unknown = { method: 'initialize', params };
    return owner === keyName && isInitializeRequest(request) ? request.params : undefined;
  } catch {
    return undefined;
  }
}

/** The same on every replica and after a restart, and never shared by keys of two names. */
export function conversationIdOf(sessionId: string, keyName = ''): string {
  return hash('sha256', JSON.stringify([keyName, sessionId]), 'base64url');
}
