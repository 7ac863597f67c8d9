import type { DestinationStream, Logger } from 'pino';
import type { Settings } from './settings';

export type { Logger };

const GATHER_MS = 10;

/** A line after a quiet moment goes out at once. Those that follow it closely share one write. */
function gathering(destination: DestinationStream): DestinationStream {
  let gathered: string[] | undefined;
  function write(text: string): void {
    if (gathered) return void gathered.push(text);
    destination.write(text);
    gathered = [];
    setTimeout(flush, GATHER_MS);
  }
  function flush(): void {
    const text = gathered?.join('');
    gathered = undefined;
    if (text) write(text);
  }
  // Ahead of pino's own listener, which writes out what the destination holds.
  process.prependListener('exit', flush);
  return { write };
}

/** `stderr` is for programs whose stdout carries results or a protocol. */
export async function createLogger(
  { logLevel }: Settings,
  stream: 'stdout' | 'stderr',
): Promise<Logger> {
  const { default: pino } = await import('pino');
  const isServer = stream === 'stdout';
  const destination = pino.destination({ fd: isServer ? 1 : 2, sync: !isServer });
  return pino({ level: logLevel }, isServer ? gathering(destination) : destination);
}
