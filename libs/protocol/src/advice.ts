import type { Outcome } from './asking';
import type { Caller } from './caller';

/** A sentence for `next`, which names only ways that this caller has. */
export function howToWait(sessionId: string, { waitsBy = 'method', waitCommand }: Caller): string {
  const inShell = waitCommand && `run \`${waitCommand} ${sessionId}\``;
  const first = {
    tool: 'Call wait_for_answers with this sessionId',
    repeat: 'Repeat this call',
    http: 'POST this sessionId to /api/wait',
    method: 'Call wait with this sessionId',
    command: `Run \`${waitCommand ?? 'askfirst wait'} ${sessionId}\``,
  }[waitsBy];
  return `${first}, ${inShell && waitsBy !== 'command' ? `${inShell} in the background, ` : ''}or stop.`;
}

/** For a call that could not reach its session. It holds no answers, as none could be marked as spent. */
export function pendingFor(
  cause: string,
  sessionId: string,
  open: string[],
  caller: Caller,
): Outcome {
  return {
    sessionId,
    status: 'pending',
    answers: [],
    open,
    next: `${cause}, so no answers can be given now; they are kept. Silence is not consent. ${howToWait(sessionId, caller)}`,
  };
}
