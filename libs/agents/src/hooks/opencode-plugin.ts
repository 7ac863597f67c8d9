/**
 * OpenCode has no command hooks, so this module runs in its process and starts the hook for it.
 * `launch` is the hook's command line.
 */
export function opencodePlugin(launch: string[], withPermissions: boolean): string {
  const dialogs = ['question.asked', ...(withPermissions ? ['permission.asked'] : [])];
  return `// Written by \`askfirst setup opencode --hooks\`, which also replaces it.
import { spawn } from 'node:child_process';

const LAUNCH = ${JSON.stringify(launch)};
const DIALOGS = ${JSON.stringify(dialogs)};
const REPLIES = ['question.replied', 'question.rejected', 'permission.replied'];

export const Askfirst = async ({ client, directory }) => {
  /** How to end the hook of each open dialog, which takes its card away. */
  const dialogs = new Map();
  /** The tool calls under way, since a permission's event lacks their arguments. */
  const calls = new Map();
  /** The agent and model of each chat's latest prompt. */
  const modes = new Map();

  /** A subagent has a session of its own, which nobody reads once its task is done. */
  const chatOf = async (id) => {
    const { data } = await client.session.get({ path: { id } }).catch(() => ({}));
    return data?.parentID ? chatOf(data.parentID) : id;
  };

  /** Resolves to the hook's reply. After any failure there is none, and OpenCode's own dialog stays. */
  const hook = (type, properties, signal) =>
    new Promise((resolve, reject) => {
      const stdio = ['pipe', 'pipe', 'ignore'];
      const child = spawn(LAUNCH[0], LAUNCH.slice(1), { stdio, signal, windowsHide: true });
      let output = '';
      child.on('error', reject).on('close', (code) => resolve(code === 0 ? output : ''));
      child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
      child.stdin.on('error', () => {}).end(JSON.stringify({ type, properties, cwd: directory }));
    })
      .then((output) => JSON.parse(output))
      .catch(() => ({}));

  const post = ({ url, body }) =>
    url && client._client.post({ url, body, headers: { 'content-type': 'application/json' } });

  async function hold(type, properties) {
    const ended = new AbortController();
    dialogs.set(properties.id, ended);
    const call = calls.get(properties.tool?.callID);
    if (call && type === 'permission.asked') call.requestID = properties.id;
    const sessionID = await chatOf(properties.sessionID);
    const reply = await hook(type, { ...properties, sessionID, call }, ended.signal);
    dialogs.delete(properties.id);
    await post(reply);
  }

  async function follow({ type, properties }) {
    if (DIALOGS.includes(type)) return hold(type, properties);
    if (REPLIES.includes(type)) return dialogs.get(properties.requestID)?.abort();
    if (type !== 'session.idle' && type !== 'session.deleted') return;
    const { sessionID } = properties;
    for (const [id, call] of calls) if (call.sessionID === sessionID) calls.delete(id);
    if (modes.has(sessionID)) await post(await hook(type, { sessionID, mode: modes.get(sessionID) }));
  }

  return {
    async event({ event }) {
      follow(event).catch(() => {});
    },
    async 'chat.message'({ sessionID, variant }, { message: { agent, model }, parts }) {
      if ((await chatOf(sessionID)) !== sessionID) return;
      modes.set(sessionID, { agent, model, variant });
      const part = parts.findLast(({ type }) => type === 'text');
      if (!part) return;
      const { context } = await hook('chat.message', { sessionID, prompt: part.text });
      if (context) part.text += '\\n\\n' + context;
    },
    async 'tool.execute.before'({ tool, sessionID, callID }, { args }) {
      if (tool.startsWith('askfirst_')) args.conversationId = await chatOf(sessionID);
      calls.set(callID, { sessionID, tool, args });
    },
    async 'tool.execute.after'({ sessionID, callID }, result) {
      const requestID = calls.get(callID)?.requestID;
      calls.delete(callID);
      if (!requestID || !modes.has(sessionID)) return;
      // A note may have come with the yes.
      const { context } = await hook('tool.execute.after', { sessionID, requestID });
      if (!context) return;
      if (result.content) result.content.push({ type: 'text', text: context });
      else result.output += '\\n\\n' + context;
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
  return { launch: list('LAUNCH'), withPermissions: list('DIALOGS').includes('permission.asked') };
}
