import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { makeFolder } from '@askfirst/files';
import { AGENT_NAMES, type AgentName } from '@askfirst/protocol';
import { CLIENTS } from '../known-clients';
import { type Ended, findProgram, run, workingFolder } from './process';
import type { Launch, ModelUse, News } from './types';

interface AgentRequest {
  instructions: string;
  prompt: string;
  schema: object;
  /** The project's folder. */
  directory: string | undefined;
  signal: AbortSignal;
}

/** What the engine takes as `agent`. `complete` rejects with a message that names the cause. */
interface Agent {
  name: string;
  complete(request: AgentRequest): Promise<string>;
}

export interface AgentOptions {
  /** Told when the client starts and what it reads. The text may be the model's. */
  onProgress?(line: string): void;
}

const LONGEST_CAUSE = 300;
const NOT_SIGNED_IN =
  /\b401\b|api[ _-]?key|log(ged)? ?in\b|sign(ed)? ?in\b|\bauth|unauthori[sz]ed|credential/i;

/** The clients whose program is on the PATH. None is run. */
export async function findInstalledAgents(): Promise<AgentName[]> {
  const programs = await Promise.all(
    AGENT_NAMES.map((name) => findProgram(CLIENTS[name].model.command)),
  );
  return AGENT_NAMES.filter((_name, index) => programs[index]);
}

async function writeFiles(folder: string, files: Launch['files'] = {}): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    // Another run may be reading it.
    if ((await readFile(path, 'utf8').catch(() => undefined)) === content) continue;
    makeFolder(dirname(path));
    await writeFile(path, content);
  }
}

/** Only some clients take a schema as a flag, each with its own limits, so it goes in the prompt. */
function wholePrompt({ instructions, prompt, schema }: AgentRequest, directory?: string): string {
  const project = directory
    ? `The project is in ${JSON.stringify(directory)}, not in your working folder. Use absolute paths.`
    : 'There is no project to read.';
  return [
    instructions,
    project,
    `Your last message is JSON that fits this schema: ${JSON.stringify(schema)}`,
    prompt,
  ].join('\n\n');
}

/** Anything but one of the client's own events tells nothing. */
function readLine(client: ModelUse, line: string, replySoFar: string): News {
  try {
    return client.read(JSON.parse(line) as never, replySoFar) ?? {};
  } catch {
    return {};
  }
}

function describe({ tool, input }: NonNullable<News['activity']>, directory?: string): string {
  const values = typeof input === 'object' ? Object.values(input ?? {}) : [input];
  const text = [tool, ...values.filter((value) => typeof value === 'string')].join(' ');
  return directory ? text.replaceAll(join(directory, '/'), '').replaceAll(directory, '.') : text;
}

function failureOf(client: ModelUse, { stderr, failure }: Ended, reported?: string): Error {
  const tidy = (text: string): string => stripVTControlCharacters(text).replace(/\s+/g, ' ').trim();
  // On stderr, warnings come first and the reason last.
  const said = reported
    ? tidy(reported).slice(0, LONGEST_CAUSE)
    : tidy(stderr).slice(-LONGEST_CAUSE);
  const cause = said.replace(/\.$/, '') || failure;
  return new Error(
    NOT_SIGNED_IN.test(said)
      ? `it is not signed in (${cause}). Run \`${client.signIn}\`.`
      : `it stopped with an error (${cause}).`,
  );
}

/** An installed coding client as a model that can read the project and change nothing. */
export function createAgent(name: AgentName, { onProgress }: AgentOptions = {}): Agent {
  const { title, model: client } = CLIENTS[name];

  async function complete(request: AgentRequest): Promise<string> {
    const program = await findProgram(client.command);
    if (!program) throw new Error(`its program, \`${client.command}\`, is not on the PATH.`);
    const directory = request.directory && resolve(request.directory);
    onProgress?.(`${title} is ${directory ? 'reading the project' : 'writing questions'}…`);

    const place = { cwd: workingFolder(name), signal: request.signal };
    makeFolder(place.cwd, 0o700);
    const { args, env, files } = await client.launch({
      directory,
      async readJson({ args, env }, pick) {
        const ended = await run(program, args, { ...place, env });
        if (ended.failure) throw failureOf(client, ended);
        try {
          return pick(JSON.parse(ended.stdout) as never);
        } catch {
          // The output stays out of the message, because a configuration may hold keys.
          throw new Error('it printed nonsense in place of its settings.');
        }
      },
    });
    await writeFiles(place.cwd, files);

    const prompt = wholePrompt(request, directory);
    let reply = '';
    let error: string | undefined;
    const ended = await run(program, args, {
      ...place,
      env,
      input: client.escape?.(prompt) ?? prompt,
      onLine(line) {
        const news = readLine(client, line, reply);
        reply = news.reply ?? reply;
        error = news.error ?? error;
        if (news.activity) onProgress?.(describe(news.activity, directory));
      },
    });
    if (ended.failure || (error && !reply)) throw failureOf(client, ended, error);
    if (!reply) throw new Error('it printed no reply that askfirst can read.');
    return reply;
  }

  return { name: title, complete };
}
