import { writeFileSync } from 'node:fs';
import {
  type GenerateRequest,
  type GenerateResult,
  messageOf,
  type Question,
} from '@askfirst/protocol';
import type { Sessions } from '@askfirst/sessions';
import { callerIn, commandLine, hasTerminal, type ProjectFlag, withRuntime } from '../environment';
import { EXIT, WrongCall } from '../exit';
import { type JsonFlag, printResult, tell, toJson } from '../output';
import { readTask } from './task-input';

interface Flags extends JsonFlag, ProjectFlag {
  file?: string;
  input: boolean;
  yes?: boolean;
  maxQuestions?: number;
  resume?: string;
  out?: string;
}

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
  try {
    writeFileSync(flags.out, flags.json ? toJson(value) : text);
  } catch (error) {
    const rescue = `Nothing is lost: ${commandLine(`show ${sessionId}`)}`;
    throw new Error(`Cannot write ${flags.out}: ${messageOf(error)}. ${rescue}`, { cause: error });
  }
  tell(`Wrote ${flags.out}`);
}

async function deliverBrief(
  sessions: Sessions,
  flags: Flags,
  result: GenerateResult,
): Promise<void> {
  const context = await sessions.readContext(result.sessionId);
  deliver(flags, result, { ...result, ...context }, context.brief);
}

async function run(sessions: Sessions, request: GenerateRequest, flags: Flags): Promise<void> {
  const caller = callerIn(flags);
  if (flags.input && !flags.yes && hasTerminal()) {
    const { interview } = await import('../terminal/interview');
    const result = await interview(sessions, request, caller);
    if (result) await deliverBrief(sessions, flags, result);
    else process.exitCode = EXIT.interrupted;
    return;
  }

  const result = await sessions.generate(request, caller);
  result.warnings.forEach((warning) => tell(`Warning: ${warning}`));
  if (flags.yes) {
    await sessions.assume(result.sessionId);
    return deliverBrief(sessions, flags, result);
  }
  deliver(flags, result, result, `${result.questions.map(describeQuestion).join('\n\n')}\n`);
  if (!flags.json) tell(`\nTo answer them: ${commandLine(`clarify --resume ${result.sessionId}`)}`);
}

export async function clarify(words: string[], flags: Flags): Promise<void> {
  const { resume: sessionId, maxQuestions, file } = flags;
  if (sessionId === undefined) {
    const taskDescription = await readTask(words, file, process.argv[2] === 'clarify');
    return withRuntime(({ sessions }) => run(sessions, { taskDescription, maxQuestions }, flags));
  }
  if (words.length > 0 || file !== undefined) throw new WrongCall('--resume takes no task');
  await withRuntime(async ({ sessions }) => {
    const { taskDescription } = await sessions.readContext(sessionId);
    await run(sessions, { taskDescription, sessionId, maxQuestions }, flags);
  });
}
