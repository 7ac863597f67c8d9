import type { VNode } from 'preact';
import { showsKeys } from '../keyboard';
import { canNotify, notifies, sounds, toggleNotifications, toggleSound } from '../state/attention';
import { showView, view } from '../state/selection';
import { isLocal, setKey } from '../state/server';
import { openCount } from '../state/sessions';
import { Icon, IconButton } from './icon';

export function Brand(): VNode {
  return (
    <h1 class="brand">
      <Icon name="ask" />
      <span>askfirst</span>
    </h1>
  );
}

function signOut(): void {
  setKey(undefined);
  location.reload();
}

export function Header(): VNode {
  return (
    <header class="header">
      <Brand />
      <nav class="tabs" aria-label="Views">
        <button aria-current={view.value === 'inbox'} onClick={() => showView('inbox')}>
          Inbox {openCount.value > 0 && <span class="count">{openCount.value}</span>}
        </button>
        <button aria-current={view.value === 'history'} onClick={() => showView('history')}>
          History
        </button>
      </nav>
      {canNotify && (
        <IconButton
          icon="bell"
          label="Desktop notifications"
          isPressed={notifies.value}
          onClick={() => void toggleNotifications()}
        />
      )}
      <IconButton
        icon={sounds.value ? 'sound' : 'mute'}
        label="Sound"
        isPressed={sounds.value}
        onClick={toggleSound}
      />
      <IconButton icon="keys" label="Keyboard shortcuts" onClick={() => (showsKeys.value = true)} />
      {!isLocal && <IconButton icon="leave" label="Sign out" onClick={signOut} />}
    </header>
  );
}
