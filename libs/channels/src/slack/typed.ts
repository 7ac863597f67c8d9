// A message as it was typed. Slack escapes it, and marks up its addresses, mentions and emoji.
import type { Attachment } from '../chat/service';

export interface SlackFile {
  url_private?: string;
  size?: number;
}

/** A node of the message's rich text. */
export interface RichText {
  type: string;
  name?: string;
  unicode?: string;
  elements?: RichText[];
}

const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };

export function toAttachment({ url_private: source = '', size: bytes }: SlackFile): Attachment {
  return { source, bytes };
}

function emojiIn({ type, name, unicode, elements = [] }: RichText): [string, string][] {
  if (type !== 'emoji' || !unicode) return elements.flatMap(emojiIn);
  const points = unicode.split('-').map((hex) => parseInt(hex, 16));
  return [[`:${name}:`, String.fromCodePoint(...points)]];
}

function unwrap(target: string, label?: string): string {
  if (/^[@#]/.test(target)) return label ? target.charAt(0) + label : target;
  if (target.startsWith('!')) return label ?? `@${target.slice(1)}`;
  if (!label) return target;
  // Slack adds the scheme to a bare address. Any other label was the person's own.
  return target === label || target.replace(/^(https?:\/\/|mailto:|tel:)/, '') === label
    ? label
    : `${label} (${target})`;
}

export function asTyped(text = '', blocks: RichText[] = []): string {
  const emoji = new Map(blocks.flatMap(emojiIn));
  return text
    .replace(/(:[\w+'-]+:)(?::skin-tone-\d:)?/g, (whole, name: string) => emoji.get(name) ?? whole)
    .replace(/<([^<>|]+)(?:\|([^<>]*))?>/g, (_whole, target: string, label?: string) =>
      unwrap(target, label),
    )
    .replace(/&(?:lt|gt|amp);/g, (entity) => ENTITIES[entity] ?? entity);
}
