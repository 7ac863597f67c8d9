import type { VNode } from 'preact';

const PATHS = {
  ask: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4.5v0',
  bell: 'M4.5 17h15c-1.3-1.5-2-3-2-7a5.5 5.5 0 0 0-11 0c0 4-.7 5.5-2 7zM10 20.5h4',
  branch:
    'M7 8v8m0-8a2 2 0 1 0 0-4 2 2 0 0 0 0 4zm0 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm10-6a2 2 0 1 0 0-4 2 2 0 0 0 0 4zm0 0c0 4-6 3-10 5',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  clock: 'M12 20a8 8 0 1 0 0-16 8 8 0 0 0 0 16zm0-12v4l2.5 2',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M10 9h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1zM5 15a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1',
  edit: 'M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5',
  image:
    'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM5 19l9-8 6 5M9 9v.1',
  keys: 'M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8',
  leave: 'M10 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h4m0-8h10m-4-4l4 4-4 4',
  message: 'M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H9l-5 4V7a2 2 0 0 1 2-2z',
  pause: 'M9 6v12m6-12v12',
  play: 'M8 5.5v13L18 12z',
  search: 'M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zm4.8-1.7L20 20',
  sound: 'M4 9.5v5h3.5L12 18.5v-13l-4.5 4zM15.5 9a4 4 0 0 1 0 6m2.7-8.7a8 8 0 0 1 0 11.4',
  mute: 'M4 9.5v5h3.5L12 18.5v-13l-4.5 4zM16 9.5l5 5m0-5l-5 5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  isPressed?: boolean;
  isOff?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, isPressed, isOff, onClick }: ButtonProps): VNode {
  return (
    <button
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      aria-disabled={isOff}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
