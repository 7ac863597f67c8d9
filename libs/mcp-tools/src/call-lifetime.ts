import { onAbort, type WaitOptions } from '@askfirst/protocol';
import type { ToolCall } from './tool';

const PROGRESS_INTERVAL_MS = 10_000;
/** From this limit up, a call replies a second early, to beat the client's own. */
const EARLY_FROM_SECONDS = 10;

export interface Lifetime extends Required<Pick<WaitOptions, 'signal' | 'release'>> {
  until?: number;
  /** Makes the call return now, with what there is. */
  cutShort(): void;
  end(): void;
}

function reportProgress({ context, host }: ToolCall): NodeJS.Timeout | undefined {
  const progressToken = context.mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  // Where nothing else shows the question, this line is all that the person sees of it.
  const message = `Waiting for the person to answer${host.folders ? ' (`askfirst inbox`)' : ''}`;
  let progress = 0;
  return setInterval(() => {
    progress += PROGRESS_INTERVAL_MS / 1000;
    const params = { progressToken, progress, message };
    context.mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  }, PROGRESS_INTERVAL_MS);
}

/** What bounds a waiting call, and keeps the client waiting meanwhile. */
export function startLifetime(call: ToolCall): Lifetime {
  const { host, context, turn, startedAt } = call;
  const progress = reportProgress(call);
  const [left, release] = [new AbortController(), new AbortController()];
  const unlinks = [
    onAbort([context.mcpReq.signal, host.gone], (reason) => left.abort(reason)),
    onAbort([host.release, turn.release], (reason) => release.abort(reason)),
  ];
  const { timeoutSeconds } = host;
  const seconds = timeoutSeconds >= EARLY_FROM_SECONDS ? timeoutSeconds - 1 : timeoutSeconds;
  return {
    until: seconds === 0 ? undefined : startedAt + seconds * 1000,
    signal: left.signal,
    release: release.signal,
    cutShort: () => release.abort(),
    end() {
      release.abort();
      clearInterval(progress);
      unlinks.forEach((unlink) => unlink());
    },
  };
}
