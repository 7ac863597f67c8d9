import { EventEmitter } from 'node:events';
import type { AgentName, GenerateRequest, GenerateResult, Question } from '@askfirst/protocol';
import { type Access, loadSettings } from '@askfirst/runtime';
import type { Command } from 'commander';
import { oneLine } from '@askfirst/text';
import { callerIn, commandLine, type ProjectFlag, withAccess } from '../environment';
import { EXIT, WrongCall } from '../exit';
import { type JsonFlag, printResult, tell, toJson } from '../output';
import { isPersonAtTerminal } from '../person';
import type { Progress } from '../terminal/interview';
import { refuseMistypedCommand } from './mistyped-command';
import { checkOutFile, writeOutFile } from './out-file';
import { readTask } from './task-input';

interface Flags extends JsonFlag, ProjectFlag {
  agent?: AgentName;
  file?: string;
  input: boolean;
  yes?: boolean;
  maxQuestions?: number;
  resume?: string;
  out?: string;
}

const PROGRESS_CHARACTERS = 120;

function describeQuestion({ id, text, why, options, recommended }: Question): string {
  const choices = options.map(
    (option) => `    - ${option}${option === recommended ? ' (recommended)' : ''}`,
  );
  const suggestion =
    recommended && !options.includes(recommended) && `    Recommended: ${recommended}`;
  return [`${id}. ${text}`, why && `    ${why}`, ...choices, suggestion].filter(Boolean).join('\n');
}

function deliver(flags: Flags, { sessionId }: GenerateResult, value: object, text: string): void {
  if (flags.out === undefined) return printResult(flags, value, text);
  writeOutFile(flags.out, flags.json ? toJson(value) : text, commandLine(`show ${sessionId}`));
  tell(`Wrote ${flags.out}`);
}

async function deliverBrief(access: Access, flags: Flags, result: GenerateResult): Promise<void> {
  const context = await access.reader.readContext(result.sessionId);
  deliver(flags, result, { ...result, ...context }, context.brief);
}

async function adviseOnBetterQuestions(): Promise<void> {
  const { findInstalledAgents } = await import('@askfirst/agents/model');
  const [installed] = await findInstalledAgents();
  const advice = installed
    ? `add --agent ${installed}`
    : 'install Claude Code, Codex, Gemini CLI or OpenCode and add --agent, or set GROQ_API_KEY';
  tell(`These questions are general. For ones about this task, ${advice}.`);
}

async function askInTerminal(
  access: Access,
  request: GenerateRequest,
  flags: Flags,
  progress: Progress | undefined,
): Promise<GenerateResult | undefined> {
  const { interview } = await import('../terminal/interview');
  const result = await interview(access, request, callerIn(flags), progress);
  if (result) await deliverBrief(access, flags, result);
  else process.exitCode = EXIT.interrupted;
  return result;
}

async function printWithoutAsking(
  access: Access,
  request: GenerateRequest,
  flags: Flags,
  progress: Progress | undefined,
): Promise<GenerateResult> {
  progress?.on('line', tell);
  const result = await access.agent.generate(request, callerIn(flags));
  const { sessionId, questions, warnings } = result;
  warnings.forEach((warning) => tell(`Warning: ${warning}`));
  if (questions.length === 0) {
    if (!flags.json) tell('Nothing to ask.');
    await deliverBrief(access, flags, result);
  } else if (flags.yes) {
    await access.agent.assume(sessionId);
    await deliverBrief(access, flags, result);
  } else {
    deliver(flags, result, result, `${questions.map(describeQuestion).join('\n\n')}\n`);
    if (!flags.json) tell(`\nTo answer them: ${commandLine(`clarify --resume ${sessionId}`)}`);
  }
  return result;
}

/** `readRequest` may need the store, to find an earlier session's task. */
async function run(
  flags: Flags,
  readRequest: (access: Access) => Promise<GenerateRequest>,
): Promise<void> {
  const settings = loadSettings();
  const agent = flags.agent ?? settings.agent;
  const progress: Progress | undefined = agent && new EventEmitter();
  const ask =
    flags.input && !flags.yes && isPersonAtTerminal() ? askInTerminal : printWithoutAsking;
  const result = await withAccess(
    async (access) => ask(access, await readRequest(access), flags, progress),
    { ...settings, agent },
    (line) => progress?.emit('line', `  ${oneLine(line, PROGRESS_CHARACTERS)}`),
  );
  // Where an agent was named and failed, its warning is the better advice.
  if (result?.fit === 'general' && result.questions.length > 0 && !agent) {
    await adviseOnBetterQuestions();
  }
}

export async function clarify(words: string[], flags: Flags, command: Command): Promise<void> {
  const { resume, maxQuestions, file, out } = flags;
  if (out !== undefined) checkOutFile(out);
  if (resume === undefined) {
    if (process.argv[2] !== 'clarify') {
      await refuseMistypedCommand(words, command.parent?.commands ?? []);
    }
    const taskDescription = await readTask(words, file);
    return run(flags, async () => ({ taskDescription, maxQuestions }));
  }
  if (words.length > 0 || file !== undefined) throw new WrongCall('--resume takes no task');
  await run(flags, async (access) => {
    const sessionId = await access.reader.findSessionId(resume);
    const { taskDescription } = await access.reader.readContext(sessionId);
    return { taskDescription, sessionId, maxQuestions };
  });
}
