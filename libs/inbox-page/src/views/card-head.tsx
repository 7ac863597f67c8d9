import type { InboxSession } from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import type { VNode } from 'preact';
import { roughlyNow } from '../state/clock';
import { distinctAgent, distinctProject } from '../state/origins';
import { ageOf, dateOf } from '../text/wording';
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
  const project = distinctProject(session);
  const branch = visible(session.branch ?? '');
  const agent = distinctAgent(session);
  return (
    <div class="card-head">
      <h2 title={visible(session.projectDir ?? project)}>{project}</h2>
      {branch && (
        <span class="branch" title={`Branch ${branch}`}>
          <Icon name="branch" />
          <span>{branch}</span>
        </span>
      )}
      <span class="agent" title={agent}>
        {agent}
      </span>
      <Age timestamp={session.createdAt} />
    </div>
  );
}
