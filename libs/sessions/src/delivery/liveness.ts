// Whether a process, and a call that it recorded, are still there.
import { randomUUID } from 'node:crypto';
import { existsSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import type { ProcessRef, Session, WaitingCall } from '@askfirst/protocol';
import type { Store } from '@askfirst/store';
import type { Dependencies, Machine } from '../types';

/** A call that should have returned this long ago went with its machine. */
const OVERDUE_MS = 10_000;
/** Many clients and proxies give up at 60 seconds, and the agent is then left with no session id. */
const CLIENTS_STAY_MS = 55_000;
/** A call needs no lease until it is this old, so a short one costs no write. */
const LEASE_MS = 20_000;
const RENEW_MS = 5000;
const PID_NAMESPACE = '/proc/self/ns/pid';

export const OWN_LEASE = randomUUID();
const ownCalls = new Map<string, AbortSignal | undefined>();
/** By `renewLease`, which a store shares with its views behind keys. */
const renewals = new Map<Store['renewLease'], { calls: number; timer: NodeJS.Timeout }>();
let pidNamespace: string | undefined;

/** Containers can share a host name and a home, yet number their processes separately. */
export function thisProcess({ machineId }: Machine): ProcessRef {
  pidNamespace ??= existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : '';
  return {
    machine: `${hostname()} ${pidNamespace}`,
    machineId: machineId && `${machineId} ${pidNamespace}`,
    pid: process.pid,
  };
}

/** In doubt it is alive: then a question is asked again, and no answer goes to the wrong agent. */
export function isAlive(here: Machine, { machine, machineId, pid }: ProcessRef): boolean {
  const self = thisProcess(here);
  const isHere = machine === self.machine || (!!machineId && machineId === self.machineId);
  try {
    return !isHere || process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Returns how to let go. The process renews its one lease for as long as anything holds it. */
function holdLease({ renewLease }: Store): () => void {
  // A store that is down is tried again, and others take the calls for ended only meanwhile.
  const renew = (): void =>
    void renewLease(OWN_LEASE, Date.now() + LEASE_MS).catch(() => undefined);
  const renewal = renewals.get(renewLease) ?? {
    calls: 0,
    timer: setInterval(renew, RENEW_MS).unref(),
  };
  renewals.set(renewLease, renewal);
  renewal.calls += 1;
  return () => {
    renewal.calls -= 1;
    if (renewal.calls > 0) return;
    clearInterval(renewal.timer);
    renewals.delete(renewLease);
  };
}

/** Runs `work` as one of this process's calls. */
export async function duringCall<Result>(
  { store }: Dependencies,
  { id }: WaitingCall,
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  const letGo = holdLease(store);
  ownCalls.set(id, signal);
  try {
    return await work();
  } finally {
    ownCalls.delete(id);
    letGo();
  }
}

/** When a call returns "pending". A pause puts that off only as far as its client is sure to stay. */
export function endOf({ startedAt, until, pausedAt }: WaitingCall, heldMs = Infinity): number {
  if (until === undefined) return Infinity;
  const limit = Date.parse(until);
  const latest = Math.max(limit, Date.parse(startedAt) + CLIENTS_STAY_MS);
  return pausedAt ? Math.min(limit + heldMs, latest) : limit;
}

type Calls = Pick<Session, 'calls'>;

/** For a write. It asks for no lease, since a process that slept may be about to renew its own. */
export function unendedCalls(here: Machine, { calls = [] }: Calls): WaitingCall[] {
  return calls.filter((call) =>
    // A repeat can arrive before the store has recorded that the call it repeats was cancelled.
    call.lease === OWN_LEASE
      ? ownCalls.has(call.id) && !ownCalls.get(call.id)?.aborted
      : endOf(call) + OVERDUE_MS >= Date.now() && isAlive(here, call.process),
  );
}

export type LiveCalls = (session: Calls) => WaitingCall[];

/** How to tell the calls that still wait. It reads the leases only if one of these sessions needs it. */
export async function readLiveness(deps: Dependencies, sessions: Calls[]): Promise<LiveCalls> {
  const leasedBefore = Date.now() - LEASE_MS;
  const needsLease = ({ lease, startedAt }: WaitingCall): boolean =>
    lease !== OWN_LEASE && Date.parse(startedAt) < leasedBefore;
  const isNeeded = sessions.some(({ calls = [] }) => calls.some(needsLease));
  // The caller may just have written, and must be able to say so. In doubt a call is alive.
  const held = isNeeded ? await deps.store.readLeases().catch(() => undefined) : undefined;
  return (session) =>
    unendedCalls(deps, session).filter(
      (call) => !held || !needsLease(call) || held.includes(call.lease),
    );
}
