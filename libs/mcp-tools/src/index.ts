import type { createMcpServer } from './server';

export { needsEarlierRevision } from './forms/revision';
export { DEFAULT_TIMEOUT_SECONDS, type ToolHost } from './host';
export { INTRODUCTION, listPrompts, listTools } from './listing';

/** Apart from the rest, because loading the SDK takes longer than starting Node. */
export async function loadServerFactory(): Promise<typeof createMcpServer> {
  return (await import('./server')).createMcpServer;
}
