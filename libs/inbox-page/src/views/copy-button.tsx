import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { flash } from '../state/notices';
import { Icon } from './icon';

async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // A server on plain HTTP has only the older way.
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill, { once: true });
  document.execCommand('copy');
}

interface Props {
  text: string;
  label: string;
  isCompact?: boolean;
}

export function CopyButton({ text, label, isCompact }: Props): VNode {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const onClick = (): void =>
    void copy(text).then(
      () => setCopied(true),
      () => flash('The browser did not allow copying.'),
    );
  return (
    <button
      class={isCompact ? 'icon-button' : 'button small'}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={isCopied ? 'check' : 'copy'} />
      {!isCompact && label}
    </button>
  );
}
