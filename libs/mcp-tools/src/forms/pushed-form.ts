// Forms in the 2025 revisions, where the server sends a request and can withdraw it.
import type { FormCall } from '../tool';
import { type FormEnd, type FormReply, recordReply } from './reply';
import { type Form, shownIn } from './request';

/** The longest timer there is. The SDK's own default would end the form after 60 seconds. */
const NO_TIME_LIMIT_MS = 2 ** 31 - 1;

const pinged = new WeakSet<object>();

async function elicit(
  { server, context }: FormCall,
  { params }: Form,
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
    { method: 'elicitation/create', params },
    { signal, relatedRequestId, timeout: NO_TIME_LIMIT_MS },
  );
  return { action, content, elapsedMs: Date.now() - sentAt };
}

async function runForm(call: FormCall, form: Form, lapse?: AbortSignal): Promise<FormEnd> {
  const { person } = call;
  const withdrawal = new AbortController();
  const withdrawIfClosed = (): void =>
    void person.read(form.sessionId).then(
      ({ open }) =>
        shownIn(form, open).length === 0 && withdrawal.abort('Answered or closed elsewhere'),
      () => undefined,
    );
  lapse?.addEventListener('abort', () => withdrawal.abort('The question stays in the inbox'));
  const stopWatching = person.watch(withdrawIfClosed, form.sessionId);
  // The answer may have come before the watch began.
  withdrawIfClosed();
  const reply = await elicit(call, form, withdrawal.signal).catch(() => undefined);
  stopWatching();
  if (!reply) return { wasSeen: withdrawal.signal.aborted, remarks: [], hasLapsed: lapse?.aborted };
  return recordReply(person, form, reply);
}

/** Resolves when the form is over. It is in `openForms` until then. Without `lapse` it outlives its call. */
export function pushForm(call: FormCall, form: Form, lapse?: AbortSignal): Promise<FormEnd> {
  const { openForms } = call;
  const ended = runForm(call, form, lapse).finally(() => openForms.delete(form.sessionId));
  openForms.set(form.sessionId, { form, ended });
  return ended;
}
