import { randomUUID } from 'node:crypto';
import { existsSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import type { Asker, ProcessRef, Session, WaitingCall } from '@askfirst/protocol';

/** A call that should have returned this long ago went with its machine. */
const OVERDUE_MS = 10_000;
/** Many clients and proxies give up at 60 seconds, and the agent is then left with no session id. */
const CLIENTS_STAY_MS = 55_000;
const PID_NAMESPACE = '/proc/self/ns/pid';

const ownCalls = new Map<string, AbortSignal | undefined>();
let self: ProcessRef | undefined;

/** Containers can share a host name and a home, yet number their processes separately. */
export function thisProcess(): ProcessRef {
  self ??= {
    machine: `${hostname()} ${existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : ''}`,
    pid: process.pid,
  };
  return self;
}

export function newAsker(): Asker {
  return { id: randomUUID(), process: thisProcess() };
}

/** In doubt it is alive: then a question is asked again, and no answer goes to the wrong agent. */
function isAlive({ machine, pid }: ProcessRef): boolean {
  if (machine !== thisProcess().machine) return true;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

export function hasLiveAsker({ asker }: Session): boolean {
  return asker !== undefined && !asker.disconnected && isAlive(asker.process);
}

/** Runs `work` as one of this process's calls. */
export async function duringCall<Result>(
  { id }: WaitingCall,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  ownCalls.set(id, signal);
  try {
    return await work();
  } finally {
    ownCalls.delete(id);
  }
}

/** When a call returns "pending". A pause puts that off only as far as its client is sure to stay. */
export function endOf({ startedAt, until, pausedAt }: WaitingCall, heldMs = Infinity): number {
  if (until === undefined) return Infinity;
  const limit = Date.parse(until);
  const latest = Math.max(limit, Date.parse(startedAt) + CLIENTS_STAY_MS);
  return pausedAt ? Math.min(limit + heldMs, latest) : limit;
}

function isLive(call: WaitingCall): boolean {
  const { id, process } = call;
  // A repeat can arrive before the store has recorded that the call it repeats was cancelled.
  if (isDeepStrictEqual(process, thisProcess())) {
    return ownCalls.has(id) && !ownCalls.get(id)?.aborted;
  }
  const isOverdue = endOf(call) + OVERDUE_MS < Date.now();
  return !isOverdue && isAlive(process);
}

export function liveCalls({ calls = [] }: Pick<Session, 'calls'>): WaitingCall[] {
  return calls.filter(isLive);
}
