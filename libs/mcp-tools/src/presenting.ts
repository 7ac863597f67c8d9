import { setTimeout as sleep } from 'node:timers/promises';
import { formHabitsOf } from '@askfirst/agents';
import { startLifetime } from './call-lifetime';
import { describeClient } from './client';
import { pushForm } from './forms/pushed-form';
import type { FormEnd } from './forms/reply';
import { type Form, type FormStyle, shownIn, toForm } from './forms/request';
import { resumeForm, returnForm } from './forms/returned-form';
import { needsEarlierRevision } from './forms/revision';
import type { FormCall, Place, Presentation, ToolCall, ToolResult } from './tool';

const FORM_END_MS = 2000;
const FIRST_REVISION_WITH_LISTS = '2025-11-25';

function placesFor(call: ToolCall, prefers: Place): Place[] {
  const { host, isModern } = call;
  const { surface } = host;
  const { name, capabilities } = describeClient(call, call.context);
  const { elicitation } = capabilities;
  // An empty capability means forms; one that names only `url` does not.
  const hasForms =
    call.person !== undefined &&
    elicitation !== undefined &&
    (!!elicitation.form || !elicitation.url) &&
    !(isModern && needsEarlierRevision(name, surface));
  // A form that can't be withdrawn is the last resort.
  const order: Place[] = prefers === 'form' && !isModern ? ['form', 'popup'] : ['popup', 'form'];
  return order.filter(
    (place) => (surface === 'auto' || surface === place) && (place === 'popup' || hasForms),
  );
}

function styleFor({ caller, server }: ToolCall, soleField: string | undefined): FormStyle {
  const habits = formHabitsOf(caller.client);
  const hasLists = (server.getNegotiatedProtocolVersion() ?? '') >= FIRST_REVISION_WITH_LISTS;
  return { ...habits, showsLists: habits.showsLists && hasLists, soleField };
}

async function canShow({ host }: ToolCall, places: Place[]): Promise<boolean> {
  return places.includes('form') || (places.includes('popup') && !!(await host.canPopUp?.()));
}

/** For questions that no call waits on. A form needs a call, so only the pop-up shows them. */
export async function showWithoutWaiting(
  call: ToolCall,
  start: Presentation['start'],
): ReturnType<Presentation['start']> {
  const places = placesFor(call, 'popup').filter((place) => place === 'popup');
  const outcome = await start({ isShown: await canShow(call, places) });
  if (outcome.status === 'pending' && places.length > 0)
    call.host.popUp?.().catch(call.host.onError);
  return outcome;
}

/** Shows a session's questions in the first place that can, and waits for the person. */
export async function presentAndWait(
  call: ToolCall,
  { prefers = 'form', soleField, start, toResult }: Presentation,
): Promise<ToolResult> {
  const { host, agent, person, caller, openForms, isModern } = call;
  const places = placesFor(call, prefers);
  const formCall = person && places.includes('form') ? { ...call, person } : undefined;
  const style = styleFor(call, soleField);
  // Where no form is sent none can come back: an agent must not be able to make one up.
  const resumed = isModern && formCall ? await resumeForm(formCall, style) : undefined;

  const lifetime = startLifetime(call);
  const ends: FormEnd[] = [];
  let toReturn: Form | undefined;

  /** Once the person has dealt with the form, waiting on would only hold the agent up. */
  const afterForm = (end: FormEnd): boolean => {
    ends.push(end);
    if (end.wasSeen) lifetime.cutShort();
    return end.wasSeen;
  };
  const showInForm = async (call: FormCall, sessionId: string): Promise<boolean> => {
    const session = await call.person.read(sessionId);
    const { open } = session;
    if (open.length === 0) return true;
    const earlier = openForms.get(sessionId);
    if (earlier) {
      const end = await earlier.ended;
      const showedAll = shownIn(earlier.form, open).length === open.length;
      if (showedAll && !end.hasLapsed) return afterForm(end);
      // Now it is the turn of the questions that it left open.
      ends.push(end);
      return lifetime.release.aborted || showInForm(call, sessionId);
    }
    const lapse = style.holdsTurn ? lifetime.release : undefined;
    if (lapse?.aborted) return true;
    const form = resumed ? undefined : toForm(session, style);
    if (!form) return false;
    if (!isModern) return afterForm(await pushForm(call, form, lapse));
    toReturn = form;
    lifetime.cutShort();
    return true;
  };
  const show = async (sessionId: string): Promise<void> => {
    for (const place of places) {
      if (await (place === 'form' ? formCall && showInForm(formCall, sessionId) : host.popUp?.()))
        return;
    }
    host.onUnshown?.();
  };

  try {
    const wasSeen = resumed !== undefined && afterForm(resumed);
    const onWaiting = (sessionId: string): void => void show(sessionId).catch(host.onError);
    const isShown = await canShow(call, places);
    const options = { ...lifetime, isShown, onWaiting: wasSeen ? undefined : onWaiting };
    const outcome = await (resumed
      ? agent.wait({ sessionId: resumed.sessionId }, caller, options)
      : start(options));
    const isPending = outcome.status === 'pending';
    if (toReturn && isPending && !outcome.messages) return returnForm(toReturn);
    // The form's withdrawal, or the decision that it asked to keep, comes before the result.
    const closing = !isPending && openForms.get(outcome.sessionId);
    if (closing) {
      await Promise.race([
        Promise.allSettled([closing.ended]),
        sleep(FORM_END_MS, undefined, { ref: false }),
      ]);
    }
    const remarks = ends.flatMap(({ remarks, whyOpen }) =>
      isPending && whyOpen ? [...remarks, whyOpen] : remarks,
    );
    return await toResult({ ...outcome, next: [...remarks, outcome.next].join(' ') });
  } finally {
    lifetime.end();
  }
}
