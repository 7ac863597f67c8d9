// Forms in the 2026 revision, where the call returns the form and runs again with the reply.
import type { InboxSession } from '@askfirst/protocol';
import {
  inputRequired,
  type InputRequiredResult,
  inputResponse,
} from '@modelcontextprotocol/server';
import type { ToolCall } from '../tool';
import { type FormEnd, recordReply } from './reply';
import { type FormStyle, toForm } from './request';

const FORM_KEY = 'form';

export function returnForm(session: InboxSession, style: FormStyle): InputRequiredResult {
  return inputRequired({
    inputRequests: { [FORM_KEY]: inputRequired.elicit(toForm(session, style)) },
    requestState: `${Date.now()} ${session.sessionId}`,
  });
}

/** If this run brings a form's reply, stores it. */
export async function resumeForm(
  { context, sessions }: ToolCall,
  style: FormStyle,
): Promise<(FormEnd & { sessionId: string }) | undefined> {
  const [, sentAt, sessionId] =
    /^(\d+) (.+)$/.exec(context.mcpReq.requestState<string>() ?? '') ?? [];
  if (sessionId === undefined) return undefined;
  const reply = inputResponse(context.mcpReq.inputResponses, FORM_KEY);
  if (reply.kind !== 'elicit') return { sessionId, wasSeen: false, remarks: [] };
  const session = await sessions.readInboxSession(sessionId);
  const elapsedMs = Date.now() - Number(sentAt);
  return { sessionId, ...(await recordReply(sessions, session, { ...reply, elapsedMs }, style)) };
}
