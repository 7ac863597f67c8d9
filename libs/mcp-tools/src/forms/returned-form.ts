// Forms in the 2026 revision, where the call returns the form and runs again with the reply.
import {
  inputRequired,
  type InputRequiredResult,
  inputResponse,
} from '@modelcontextprotocol/server';
import type { FormCall } from '../tool';
import { type FormEnd, recordReply } from './reply';
import { type Form, type FormStyle, toForm } from './request';

const FORM_KEY = 'form';

export function returnForm({ sessionId, asked, params }: Form): InputRequiredResult {
  const ids = asked.map(({ question }) => encodeURIComponent(question.id));
  return inputRequired({
    inputRequests: { [FORM_KEY]: inputRequired.elicit(params) },
    requestState: `${Date.now()} ${sessionId} ${ids.join(',')}`,
  });
}

/** If this run brings a form's reply, stores it. */
export async function resumeForm(
  { context, person }: FormCall,
  style: FormStyle,
): Promise<(FormEnd & { sessionId: string }) | undefined> {
  const [, sentAt, sessionId, ids = ''] =
    /^(\d+) (\S+) (\S+)$/.exec(context.mcpReq.requestState<string>() ?? '') ?? [];
  if (sessionId === undefined) return undefined;
  const reply = inputResponse(context.mcpReq.inputResponses, FORM_KEY);
  const session = await person.read(sessionId);
  // A stored question never changes, so the same ids make the same form again.
  const shown = new Set(ids.split(','));
  const open = session.questions
    .map(({ id }) => id)
    .filter((id) => shown.has(encodeURIComponent(id)));
  const form = toForm({ ...session, open }, style);
  if (reply.kind !== 'elicit' || !form) return { sessionId, wasSeen: false, remarks: [] };
  const elapsedMs = Date.now() - Number(sentAt);
  return { sessionId, ...(await recordReply(person, form, { ...reply, elapsedMs })) };
}
