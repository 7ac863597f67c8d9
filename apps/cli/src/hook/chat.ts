import { hash } from 'node:crypto';
import type { Reply } from '@askfirst/agents';
import type { AgentClient, Caller, EventRef } from '@askfirst/protocol';

export type Send = (reply: Reply) => Promise<void>;

/** The chat that an event came from, and how to reach both it and the inbox. */
export interface Chat {
  agent: AgentClient;
  caller: Caller;
  /** The client no longer waits for this hook. */
  signal: AbortSignal;
  send: Send;
  /** The client may ignore the reply to a hook that waited, without a word. */
  mayDrop: boolean;
}

/** A dialog's key may be a whole command. */
export function digestOf(key: string): string {
  return hash('sha256', key).slice(0, 32);
}

/** Replies, and then counts the events in that reply as told. */
export async function pass(
  chat: Chat,
  reply: Reply,
  receipt: EventRef[] = [],
  mayBeDropped = false,
): Promise<void> {
  chat.signal.throwIfAborted();
  if (reply.run) {
    const [program, ...args] = reply.run;
    await (await import('execa')).execa(program, args, { stdin: 'ignore' });
  }
  await chat.send(reply);
  await acknowledge(chat, receipt, mayBeDropped);
}

export async function acknowledge(
  chat: Chat,
  receipt: EventRef[] = [],
  mayBeDropped = false,
): Promise<void> {
  if (receipt.length === 0) return;
  // The client has its reply, which a failure here must not undo. The events then come once more.
  await chat.agent.acknowledge({ receipt, mayBeDropped }, chat.caller).catch(() => undefined);
}
