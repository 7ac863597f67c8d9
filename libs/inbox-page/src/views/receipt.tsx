import type { VNode } from 'preact';
import { Icon } from './icon';

/** Whether the agent has had something. One line either way, so that nothing moves when it does. */
export function Receipt({ isReceived }: { isReceived: boolean }): VNode {
  return (
    <span class={isReceived ? 'receipt received' : 'receipt'}>
      <Icon name={isReceived ? 'check' : 'clock'} />
      {isReceived ? 'Received' : 'Not received yet'}
    </span>
  );
}
