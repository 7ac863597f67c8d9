// Forms in the 2025 revisions, where the server sends a request and can withdraw it.
import type { InboxSession } from '@askfirst/protocol';
import type { ToolCall } from '../tool';
import { type FormEnd, type FormReply, recordReply } from './reply';
import { type FormStyle, toForm } from './request';

/** The longest timer there is. The SDK's own default would end the form after 60 seconds. */
const NO_TIME_LIMIT_MS = 2 ** 31 - 1;

const pinged = new WeakSet<object>();

async function elicit(
  { server, context }: ToolCall,
  session: InboxSession,
  style: FormStyle,
  signal: AbortSignal,
): Promise<FormReply> {
  const relatedRequestId = context.mcpReq.id;
  if (!pinged.has(server)) {
    // The 1.x clients ignore the cancellation of request 0, so a ping takes that id.
    pinged.add(server);
    server.request({ method: 'ping' }, { relatedRequestId }).catch(() => undefined);
  }
  const sentAt = Date.now();
  // Not `elicitInput`, which refuses text typed for an enum.
  const { action, content } = await server.request(
    { method: 'elicitation/create', params: toForm(session, style) },
    { signal, relatedRequestId, timeout: NO_TIME_LIMIT_MS },
  );
  return { action, content, elapsedMs: Date.now() - sentAt };
}

async function runForm(call: ToolCall, session: InboxSession, style: FormStyle): Promise<FormEnd> {
  const { sessions } = call;
  const withdrawal = new AbortController();
  const withdrawIfClosed = (): void =>
    void sessions.readInboxSession(session.sessionId).then(
      ({ open }) => open.length === 0 && withdrawal.abort('Answered or closed elsewhere'),
      () => undefined,
    );
  const stopWatching = sessions.watch(withdrawIfClosed, session.sessionId);
  const reply = await elicit(call, session, style, withdrawal.signal).catch(() => undefined);
  stopWatching();
  if (!reply) return { wasSeen: withdrawal.signal.aborted, remarks: [] };
  return recordReply(sessions, session, reply, style);
}

/** Resolves when the form is over. It outlives its call, and a later call shares it. */
export function pushForm(
  call: ToolCall,
  session: InboxSession,
  style: FormStyle,
): Promise<FormEnd> {
  const { openForms } = call;
  const form =
    openForms.get(session.sessionId) ??
    runForm(call, session, style).finally(() => openForms.delete(session.sessionId));
  openForms.set(session.sessionId, form);
  return form;
}
