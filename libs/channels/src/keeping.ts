// Serves a channel for as long as this process holds its lease.
import { messageOf } from '@askfirst/protocol';
import type { Channel, Holder, Host } from './channel';
import { retryDelayMs } from './fault';
import { Lease, pause } from './lease';
import { Reconciler, type Report, sessionsInPlay } from './reconciler';

const LISTENING = 'listening';

/** Logs each fault, and keeps the latest that still holds in the lease, where `doctor` finds it. */
function reporter(host: Host, { title }: Channel, lease: Lease): Report {
  const faults = new Map<string, string>();
  lease.fault = undefined;
  return (source, error) => {
    const earlier = faults.get(source);
    faults.delete(source);
    if (error !== undefined) faults.set(source, messageOf(error));
    lease.fault = [...faults.values()].at(-1);
    if (error !== undefined && lease.fault !== earlier)
      host.onFault(`${title} failed: ${lease.fault}`);
  };
}

async function keepListening(
  channel: Channel,
  reconciler: Reconciler,
  report: Report,
  signal: AbortSignal,
): Promise<void> {
  let failures = 0;
  const holder: Holder = {
    signal,
    enqueue: (step) => reconciler.enqueue(step),
    replan: (sessionId) => reconciler.replan(sessionId),
    settled: () => reconciler.settled(),
    onConnected() {
      failures = 0;
      report(LISTENING);
    },
  };
  while (channel.listen && !signal.aborted) {
    await channel.listen(holder).catch((error: unknown) => {
      if (!signal.aborted) report(LISTENING, error);
      return pause(retryDelayMs(failures++, error), signal);
    });
  }
}

/** Stands by while another process has the channel. Resolves, after the signal, once it has let go. */
export function keepChannel(
  host: Host,
  channel: Channel,
  signal: AbortSignal,
  lease = new Lease(host, channel.id),
): Promise<void> {
  return lease.whileHeld(signal, async (held) => {
    const report = reporter(host, channel, lease);
    const reconciler = new Reconciler(host, channel, report);
    await Promise.all([
      reconciler.run(held, () => lease.isHeld),
      keepListening(channel, reconciler, report, held),
    ]);
  });
}

/** Whether something is still to be sent, or a card can still be answered. */
export async function hasWork(host: Host, channel: Channel): Promise<boolean> {
  if ((await host.store.recordsOf(channel.id).openSessionIds()).length > 0) return true;
  for await (const sessionId of sessionsInPlay(host, channel)) {
    if ((await channel.plan(sessionId, await host.store.get(sessionId))).length > 0) return true;
  }
  return false;
}
