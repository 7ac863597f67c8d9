import type { InboxSession } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { roughlyNow } from '../state/clock';
import { ageOf, agentOf, dateOf, projectOf } from '../text/wording';
import { Icon } from './icon';

export function Age({ timestamp }: { timestamp: string }): VNode {
  return (
    <time
      dateTime={timestamp}
      onPointerEnter={({ currentTarget }) => (currentTarget.title = dateOf(timestamp))}
    >
      {ageOf(timestamp, roughlyNow.value)}
    </time>
  );
}

export function CardHead({ session }: { session: InboxSession }): VNode {
  return (
    <div class="card-head">
      <h2 title={projectOf(session)}>{projectOf(session)}</h2>
      {session.branch && (
        <span class="branch" title={`Branch ${session.branch}`}>
          <Icon name="branch" />
          <span>{session.branch}</span>
        </span>
      )}
      <span class="agent">{agentOf(session)}</span>
      <Age timestamp={session.createdAt} />
    </div>
  );
}
