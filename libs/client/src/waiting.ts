// A waiting call over HTTP: one stream for as long as it holds, and another after each outage.
import {
  type Ask,
  AskfirstError,
  type Delivered,
  type Outcome,
  pendingFor,
  type RemoteCaller,
  type WaitOptions,
  type WaitRequest,
} from '@askfirst/protocol';
import { type Connection, isUnreachable } from './connection';
import { Deadline, pause } from './timing';

/** Until the server has said that it has the questions, the agent is better told than kept waiting. */
const ASK_PATIENCE_MS = 10_000;
const LONGEST_CONNECT_MS = 15_000;
/** How long past its limit a call waits for the server. */
const GRACE_MS = 2500;
/** A person's pause holds a short call this long at most. */
const LONGEST_PAUSED_MS = 55_000;

/** Whether the questions are known to be in the inbox decides which of the two is sent. */
type Step = { route: 'ask'; request: Ask } | { route: 'wait'; request: WaitRequest };

export async function waitThroughOutages(
  connection: Connection,
  first: Step,
  caller: RemoteCaller,
  { until = Infinity, signal, release, onWaiting }: WaitOptions,
): Promise<Delivered<Outcome>> {
  const startedAt = Date.now();
  let step = first;
  let open: string[] | undefined;

  async function attempt(isLast: boolean): Promise<Delivered<Outcome>> {
    const remainingMs = isLast ? 0 : Math.max(until - Date.now(), 0);
    const seconds = remainingMs === Infinity ? undefined : remainingMs / 1000;
    const deadline = new Deadline(signal, isLast ? undefined : release);
    deadline.set(Math.max(remainingMs, LONGEST_PAUSED_MS) + GRACE_MS);
    const events = connection.stream({
      path: `api/client/${step.route}`,
      body: { request: step.request, caller, seconds },
      signal: deadline.signal,
      // A call that was never to wait has no limit to keep.
      replyMs: until === 0 ? undefined : Math.min(remainingMs + GRACE_MS, LONGEST_CONNECT_MS),
    });
    try {
      for (;;) {
        const { event, data } = (await events.next()).value;
        if (event === 'outcome') return data as Outcome;
        if (event !== 'waiting') continue;
        const waiting = data as { sessionId: string; open: string[] };
        step = { route: 'wait', request: { sessionId: waiting.sessionId } };
        if (!open) onWaiting?.(waiting.sessionId, waiting.open);
        open = waiting.open;
      }
    } catch (error) {
      if (error !== deadline.signal.reason) throw error;
      throw new AskfirstError('store_unavailable', 'The askfirst server did not reply in time');
    } finally {
      deadline.end();
      await events.return(undefined as never);
    }
  }

  for (let failures = 0; ; failures += 1) {
    const isLast = release?.aborted === true;
    try {
      return await attempt(isLast);
    } catch (error) {
      signal?.throwIfAborted();
      if (release?.aborted && !isLast) continue;
      const isCrowded =
        step.route === 'wait' && error instanceof AskfirstError && error.code === 'rate_limited';
      if (!isCrowded && !isUnreachable(error)) throw error;
      const patientUntil = Math.min(until || Infinity, startedAt + ASK_PATIENCE_MS);
      const giveUpAt = step.route === 'ask' ? patientUntil : until;
      if (isLast || Date.now() >= giveUpAt) {
        if (step.route === 'ask') throw error;
        return pendingFor(error.message, step.request.sessionId, open ?? [], caller);
      }
      // The first failure may be no more than a replica's restart.
      if (failures > 0) connection.reportOutage(error);
      await pause(failures, giveUpAt, signal, release);
    }
  }
}
