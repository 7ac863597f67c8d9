import type { VNode } from 'preact';
import { showsKeys } from '../keyboard';
import { person } from '../state/account';
import { canNotify, notifies, sounds, toggleNotifications, toggleSound } from '../state/attention';
import { showView, view } from '../state/selection';
import { isLocal } from '../state/server';
import { openCount } from '../state/sessions';
import { AwaySwitch } from './away-switch';
import { Icon, IconButton } from './icon';
import { SignOut } from './sign-out';

export function Brand(): VNode {
  return (
    <h1 class="brand">
      <Icon name="ask" />
      <span>askfirst</span>
    </h1>
  );
}

export function Header(): VNode {
  const name = person.value?.name;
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
      <div class="presence">
        <AwaySwitch />
        {name && (
          <p class="person" title={name}>
            Signed in as <strong>{name}</strong>
          </p>
        )}
      </div>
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
      {!isLocal && <SignOut />}
    </header>
  );
}
