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
