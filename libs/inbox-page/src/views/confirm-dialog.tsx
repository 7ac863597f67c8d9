import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  /** The label of the button that does what cannot be undone. */
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** The card behind the dialog listens on the document. */
function keepFromCard(event: Event): void {
  event.stopPropagation();
}

export function ConfirmDialog({ title, action, onConfirm, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="confirm"
      aria-labelledby={titleId}
      tabIndex={-1}
      onClose={onClose}
      onKeyDown={keepFromCard}
      onPaste={keepFromCard}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <div>
        <button class="button" onClick={() => dialog.current?.close()}>
          Cancel
        </button>
        <button class="button primary danger" onClick={onConfirm}>
          {action}
        </button>
      </div>
    </dialog>
  );
}
