import { setTimeout as sleep } from 'node:timers/promises';
import type { InboxSession } from '@askfirst/protocol';
import { startLifetime } from './call-lifetime';
import { describeClient } from './client';
import { pushForm } from './forms/pushed-form';
import type { FormEnd } from './forms/reply';
import type { FormStyle } from './forms/request';
import { resumeForm, returnForm } from './forms/returned-form';
import type { Place, Presentation, ToolCall, ToolResult } from './tool';

const FORM_END_MS = 2000;
const FIRST_REVISION_WITH_LISTS = '2025-11-25';

function placesFor(call: ToolCall, prefers: Place): Place[] {
  const { surface } = call.host;
  const { elicitation } = describeClient(call, call.context).capabilities;
  // An empty capability means forms; one that names only `url` does not.
  const hasForms = elicitation !== undefined && (!!elicitation.form || !elicitation.url);
  const order: Place[] = prefers === 'form' ? ['form', 'popup'] : ['popup', 'form'];
  return order.filter(
    (place) => (surface === 'auto' || surface === place) && (place === 'popup' || hasForms),
  );
}

/** For questions that no call waits on. A form needs a call, so only the pop-up shows them. */
export function showWithoutWaiting(call: ToolCall): void {
  if (placesFor(call, 'popup').includes('popup')) call.host.popUp?.().catch(call.host.onError);
}

/** Shows a session's questions in the first place that can, and waits for the person. */
export async function presentAndWait(
  call: ToolCall,
  { prefers = 'form', soleField, start, toResult }: Presentation,
): Promise<ToolResult> {
  const { host, sessions, caller, server, isModern } = call;
  const places = placesFor(call, prefers);
  const hasLists = (server.getNegotiatedProtocolVersion() ?? '') >= FIRST_REVISION_WITH_LISTS;
  const style: FormStyle = { soleField, hasLists };
  // Where no form is sent none can come back: an agent must not be able to make one up.
  const resumed = isModern && places.includes('form') ? await resumeForm(call, style) : undefined;

  const lifetime = startLifetime(call);
  const remarks: string[] = [];
  let toReturn: InboxSession | undefined;

  /** Once the person has dealt with the form, waiting on would only hold the agent up. */
  const afterForm = (end: FormEnd): boolean => {
    remarks.push(...end.remarks);
    if (end.wasSeen) lifetime.cutShort();
    return end.wasSeen;
  };
  const showIn = async (place: Place, session: InboxSession): Promise<boolean> => {
    if (place === 'popup') return (await host.popUp?.()) ?? false;
    if (!isModern) return afterForm(await pushForm(call, session, style));
    if (resumed) return false;
    toReturn = session;
    lifetime.cutShort();
    return true;
  };
  const show = async (session: InboxSession): Promise<void> => {
    for (const place of places) if (await showIn(place, session)) return;
    host.onUnshown?.();
  };

  try {
    const wasSeen = resumed !== undefined && afterForm(resumed);
    const onWaiting = (session: InboxSession): void => void show(session).catch(host.onError);
    const options = { ...lifetime, onWaiting: wasSeen ? undefined : onWaiting };
    const outcome = await (resumed
      ? sessions.wait(resumed.sessionId, caller, options)
      : start(options));
    if (toReturn && outcome.status === 'pending') return returnForm(toReturn, style);
    // The form's withdrawal, or the decision that it asked to keep, comes before the result.
    const form = outcome.status !== 'pending' && call.openForms.get(outcome.sessionId);
    if (form)
      await Promise.race([
        Promise.allSettled([form]),
        sleep(FORM_END_MS, undefined, { ref: false }),
      ]);
    return await toResult({ ...outcome, next: [...remarks, outcome.next].join(' ') });
  } finally {
    lifetime.end();
  }
}
