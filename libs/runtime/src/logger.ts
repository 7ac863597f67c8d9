import type { Logger } from 'pino';
import type { Settings } from './settings';

export type { Logger };

/** `stderr` is for programs whose stdout carries results or a protocol. */
export async function createLogger(
  { logLevel }: Settings,
  stream: 'stdout' | 'stderr',
): Promise<Logger> {
  const { default: pino } = await import('pino');
  const isServer = stream === 'stdout';
  return pino({ level: logLevel }, pino.destination({ fd: isServer ? 1 : 2, sync: !isServer }));
}
