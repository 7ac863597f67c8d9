import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ALT, MODIFIER, showsKeys } from '../keyboard';
import { IconButton } from './icon';

const KEYS: [string[], string][] = [
  [['A', '…', 'Z'], 'Type, wherever the focus is'],
  [['1', '2', '…'], 'Choose that option, or take it back. Never on an approval'],
  [[MODIFIER, 'Enter'], 'Send'],
  [[ALT, 'Enter'], 'Ask back with what you have typed'],
  [[ALT, 'T'], 'Tell the agent something, in a message of its own'],
  [[ALT, 'C'], 'Comment on the selection, or pick a line with ↑ ↓ and Enter'],
  [[ALT, 'R'], 'Change an answer'],
  [['↑', '↓'], 'Scroll, and move through options and fields'],
  [['Space'], 'Choose the option in focus'],
  [['Enter'], 'Next question of a batch; with Shift, back'],
  [['←', '→'], 'Previous or next card'],
  [['Esc'], 'Leave a text field, so that digits choose'],
  [['Tab'], 'On to Ask back, Decline, Skip and You decide'],
  [[MODIFIER, 'K'], 'Search. Enter opens the first result, and Esc clears'],
  [[ALT, 'H'], 'Inbox or history'],
  [['?'], 'This list'],
];

export function KeysDialog(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const isShown = showsKeys.value;
  useLayoutEffect(
    () => (isShown ? dialog.current?.showModal() : dialog.current?.close()),
    [isShown],
  );
  const close = (): void => void (showsKeys.value = false);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="keys-title"
      onCancel={close}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="dialog-head">
        <h2 id="keys-title">Keyboard shortcuts</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      <dl class="keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>{keys.map((key) => (key === '…' ? key : <kbd key={key}>{key}</kbd>))}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}
