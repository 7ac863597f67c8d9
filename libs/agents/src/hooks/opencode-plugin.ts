/**
 * OpenCode has no command hooks, so this module runs in its process and starts the hook for it.
 * `launch` is the hook's command line.
 */
export function opencodePlugin(launch: string[], withPermissions: boolean): string {
  const events = [
    'question.asked',
    'question.replied',
    'question.rejected',
    'session.idle',
    'session.deleted',
  ];
  if (withPermissions) events.push('permission.asked', 'permission.replied');
  return `// Written by \`askfirst setup opencode --hooks\`, which also replaces it.
import { spawn } from 'node:child_process';

const LAUNCH = ${JSON.stringify(launch)};
const EVENTS = ${JSON.stringify(events)};

export const Askfirst = async ({ client, directory }) => {
  const running = new Set();
  process.once('exit', () => running.forEach((child) => child.kill()));

  /** Resolves to the hook's reply. After any failure there is none, and OpenCode's own dialog stays. */
  const hook = (type, properties) =>
    new Promise((resolve) => {
      const child = spawn(LAUNCH[0], LAUNCH.slice(1), { stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
      let output = '';
      running.add(child);
      child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
      child.stdin.on('error', () => {});
      child.on('error', () => resolve(''));
      child.on('close', (code) => {
        running.delete(child);
        resolve(code === 0 ? output : '');
      });
      child.stdin.end(JSON.stringify({ type, properties, cwd: directory }));
    })
      .then((output) => JSON.parse(output))
      .catch(() => ({}));

  return {
    async event({ event: { type, properties } }) {
      if (!EVENTS.includes(type)) return;
      const headers = { 'content-type': 'application/json' };
      hook(type, properties)
        .then(({ url, body }) => url && client._client.post({ url, body, headers }))
        .catch(() => {});
    },
    async 'chat.message'({ sessionID }, { parts }) {
      const part = parts.findLast(({ type }) => type === 'text');
      if (!part) return;
      const { context } = await hook('chat.message', { sessionID, prompt: part.text });
      if (context) part.text += '\\n\\n' + context;
    },
    async 'tool.execute.before'({ tool, sessionID }, { args }) {
      if (tool.startsWith('askfirst_')) args.conversationId = sessionID;
    },
  };
};
`;
}

export function readOpencodePlugin(
  source: string,
): { launch: string[]; withPermissions: boolean } | undefined {
  if (!source.includes('// Written by `askfirst setup')) return undefined;
  const list = (name: string): string[] =>
    JSON.parse(new RegExp(`^const ${name} = (\\[".*"\\]);`, 'm').exec(source)?.[1] ?? '[]');
  return { launch: list('LAUNCH'), withPermissions: list('EVENTS').includes('permission.asked') };
}
