import { messageOf } from '@askfirst/protocol';
import { hasChannels, loadChannels, openRuntime, type Settings } from '@askfirst/runtime';
import { commandLine } from '../environment';
import type { Finding } from './finding';

const FIX =
  'Check its settings, and HTTPS_PROXY if you need one. docs/channels.md lists the faults.';

async function checkEach(settings: Settings): Promise<Finding[]> {
  const { openChannels, Lease } = await loadChannels();
  const runtime = await openRuntime(settings);
  try {
    const { host, channels } = await openChannels(runtime, settings, { onFault: () => undefined });
    return await Promise.all(
      channels.map(async ({ id, check }): Promise<Finding> => {
        const [subject = id] = id.split(':');
        try {
          const bot = await check?.();
          const { isHeld, pid, fault } = await new Lease(host, id).read();
          const tried = bot ? `It takes the token of @${bot}.` : 'Only a post could try it.';
          const served = isHeld
            ? `Process ${pid} serves it.`
            : `It starts when an agent asks, or with ${commandLine('relay')}.`;
          if (!fault) return { subject, status: 'ok', message: `${tried} ${served}` };
          const message = `Its last attempt failed: ${fault}. ${served}`;
          return { subject, status: isHeld ? 'fault' : 'warning', message, fix: FIX };
        } catch (error) {
          return { subject, status: 'fault', message: `It failed: ${messageOf(error)}.`, fix: FIX };
        }
      }),
    );
  } finally {
    await runtime.close();
  }
}

export async function checkChannels(settings: Settings): Promise<Finding[]> {
  if (!hasChannels(settings)) return [];
  return checkEach(settings).catch((error: unknown) => [
    { subject: 'channels', status: 'fault', message: messageOf(error), fix: FIX },
  ]);
}
