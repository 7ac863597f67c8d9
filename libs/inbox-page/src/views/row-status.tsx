import type { InboxSession } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { now } from '../state/clock';
import { clockOf, endingOf, isRemembered } from '../text/wording';

/** Only a row with a countdown reads the clock, so the others are not drawn again as it runs. */
function waitOf({ waiting }: InboxSession): string | undefined {
  if (!waiting) return undefined;
  if (!waiting.until || waiting.pausedAt) return 'Waits';
  const leftMs = Date.parse(waiting.until) - Math.max(now.value, Date.parse(waiting.startedAt));
  return leftMs > 0 ? `Waits ${clockOf(leftMs)}` : undefined;
}

/** Whether an open question's agent waits and for how long, or has gone on with an assumption. */
export function Waiting({ session }: { session: InboxSession }): VNode {
  const wait = waitOf(session);
  if (wait) return <span class="tag live">{wait}</span>;
  const hasAssumed = session.answers.some(({ source }) => source === 'assumed');
  return hasAssumed ? <span class="tag due">Assumed</span> : <span class="tag">Not waiting</span>;
}

export function Ending({ session }: { session: InboxSession }): VNode {
  const { answers, collected } = session;
  const remembered = answers.filter(isRemembered).length;
  return (
    <>
      {remembered > 0 && remembered < answers.length && (
        <span class="tag">{remembered} remembered</span>
      )}
      <span class={collected ? 'tag' : 'tag due'}>{endingOf(session)}</span>
    </>
  );
}
