import { writeSync } from 'node:fs';
import type { ClientEvent } from '@askfirst/agents';
import { AskfirstError, type Caller, type Dialog } from '@askfirst/protocol';
import { openAccess, type Settings } from '@askfirst/runtime';
import { type Chat, digestOf, type Send } from './chat';
import { holdApproval, holdQuestion, notePassingQuestion } from './dialogs';
import { addNews, closeDialogs, isWakingText, waitToWake } from './following';
import type { WaiterSeat } from './waiter-seat';

type Event = Exclude<ClientEvent, { kind: 'own-tool' }>;

const ORPHAN_CHECK_MS = 1000;

/** A hook that locks the terminal is the only dialog there is, and may be a subagent's, which works on. */
function endsWithTurn({ outlivesTurn, locksTerminal, isOfSubagent }: Dialog): boolean {
  return !outlivesTurn && !locksTerminal && !isOfSubagent;
}

async function dispatch(chat: Chat, event: Event, seat: WaiterSeat): Promise<void> {
  switch (event.kind) {
    case 'question':
      return holdQuestion(chat, event);
    case 'passing-question':
      return notePassingQuestion(chat, event);
    case 'plan':
    case 'permission':
      return holdApproval(chat, event);
    case 'dialog-over':
      await closeDialogs(chat, (dialog) => dialog.key === digestOf(event.key));
      return event.addContext && addNews(chat, event.addContext);
    case 'prompt':
      // The person has not come back to the terminal if the prompt is askfirst's own.
      await closeDialogs(
        chat,
        (dialog) => endsWithTurn(dialog) || (!dialog.isOfSubagent && !isWakingText(event.prompt)),
      );
      return addNews(chat, event.addContext);
    case 'stop':
      // A waiter runs beside the client, which may have opened a dialog of its next turn by now.
      await closeDialogs(
        chat,
        (dialog) => endsWithTurn(dialog) && (!event.waking || seat.isHeld()),
      );
      return event.waking && waitToWake(chat, event.waking, seat);
    case 'chat-over':
      return closeDialogs(chat, () => true);
  }
}

/** The shell that started the hook outlives its client. Writing nothing fails once a socket's reader has gone. */
function hasLostReader(): boolean {
  try {
    writeSync(1, '');
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPIPE';
  }
}

/** Aborts when the client ends the hook, or has itself gone. */
function watchClient(): AbortController {
  const left = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.once(signal, () => left.abort());
  const parent = process.ppid;
  const isOrphan = (): boolean => process.ppid !== parent || hasLostReader();
  setInterval(() => isOrphan() && left.abort(), ORPHAN_CHECK_MS).unref();
  return left;
}

export async function act(
  event: Event,
  { settings, seat, send }: { settings: Settings; seat: WaiterSeat; send: Send },
): Promise<void> {
  const left = watchClient();
  // A waiter outlasts an outage. A dialog goes back to its client.
  const onUnreachable = (error: Error): void =>
    event.kind === 'stop' ? undefined : left.abort(error);
  const access = await openAccess(settings, { onUnreachable });
  try {
    const { agent } = access;
    const given: Caller = {
      conversationId: event.conversationId,
      client: event.client,
      projectDir: event.cwd,
      waitsBy: 'tool',
    };
    const chat = {
      agent,
      caller: await agent.locate(given),
      signal: left.signal,
      send,
      mayDrop: event.mayDrop,
    };
    await dispatch(chat, event, seat);
  } catch (error) {
    // That the client has ended the hook is no fault.
    if (!left.signal.aborted || error instanceof AskfirstError) throw error;
  } finally {
    await access.close();
  }
}
