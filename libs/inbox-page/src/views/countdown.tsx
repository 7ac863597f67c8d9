import type { InboxSession } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { now } from '../state/clock';
import { setPaused } from '../state/sending';
import { clockOf } from '../text/wording';
import { Icon } from './icon';
import { ReplyButton } from './thread';

const URGENT_MS = 10_000;

/** Whether the agent waits and for how long. Its height never changes, so nothing below it moves. */
export function Countdown({ session }: { session: InboxSession }): VNode {
  const { waiting } = session;
  if (waiting && !waiting.until) {
    return (
      <div class="wait live">
        <p>The agent is waiting</p>
        <ReplyButton session={session} />
      </div>
    );
  }
  const until = Date.parse(waiting?.until ?? '');
  const wholeMs = until - Date.parse(waiting?.startedAt ?? '');
  const isPaused = waiting?.pausedAt !== undefined;
  const leftMs = Math.min(
    wholeMs,
    until - (waiting?.pausedAt ? Date.parse(waiting.pausedAt) : now.value),
  );
  if (!(leftMs > 0)) {
    return (
      <div class="wait">
        <p role="status">The agent is not waiting. Your answer will be kept.</p>
        <ReplyButton session={session} />
      </div>
    );
  }
  return (
    <div class={`wait live ${isPaused ? 'paused' : leftMs < URGENT_MS ? 'urgent' : ''}`}>
      <p role="timer">
        {isPaused
          ? 'Paused: the agent waits as long as it can'
          : `The agent waits ${clockOf(leftMs)} more`}
      </p>
      <ReplyButton session={session} />
      <button class="button small quiet" onClick={() => void setPaused(session, !isPaused)}>
        <Icon name={isPaused ? 'play' : 'pause'} />
        {isPaused ? 'Resume' : 'Pause'}
      </button>
      <span class="bar" style={{ transform: `scaleX(${leftMs / wholeMs})` }} />
    </div>
  );
}
