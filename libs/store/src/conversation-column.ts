import type { ConversationRef } from '@askfirst/protocol';

/** It starts with a bracket, which no session's id does, so one feed can tell of both. */
export function toConversationColumn({ keyName = '', id }: ConversationRef): string {
  return JSON.stringify([keyName, id]);
}

export function isConversationColumn(changed: string): boolean {
  return changed.startsWith('[');
}
