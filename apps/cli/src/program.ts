import { AGENT_NAMES, DEFAULT_MAX_QUESTIONS, LIMITS, VERSION } from '@askfirst/protocol';
import { Command, InvalidArgumentError } from 'commander';

type Action = Parameters<Command['action']>[0];

/** A command's code loads only when it runs. */
function from<Name extends string>(load: () => Promise<Record<Name, Action>>, name: Name): Action {
  return async function (...args) {
    await (await load())[name].apply(this, args);
  };
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
  };
}

function agentName(text: string): string {
  const name = AGENT_NAMES.find((one) => one === text.toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(`It takes one of ${AGENT_NAMES.join(', ')}.`);
}

function seconds(text: string): number {
  if (/^\d{1,9}(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It takes a number of seconds.');
}

const TIMEOUT = [
  '-t, --timeout <seconds>',
  'give up after this long (default, or 0: never)',
  seconds,
] as const;
const PROJECT = ['--project <dir>', 'the project (default: the working folder)'] as const;

/** Every command and flag. `docs/cli.md` is generated from this. */
export function createProgram(): Command {
  const program = new Command('askfirst')
    .description(
      "Turns a vague task into the few questions that matter, and puts any agent's questions to you.",
    )
    .usage('"<task>" | <command> [options]')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .addHelpText(
      'after',
      '\nServers:\n  mcp [options]   the MCP server, over stdio\n  http            the API\n  hook <client>   what `setup --hooks` has a coding client run',
    );
  const command = (name: string, description: string, isDefault = false): Command =>
    program
      .command(name, { isDefault })
      .description(description)
      .option('--json', 'print the result as JSON');

  command('clarify [task...]', 'ask about a task, then print its brief (the default command)', true)
    .option('--file <file>', 'read the task from a file, or - for stdin')
    .option(
      '--agent <name>',
      `an installed coding CLI reads the project and writes the questions: ${AGENT_NAMES.join(', ')}`,
      agentName,
    )
    .option('--no-input', 'print the questions and ask nothing')
    .option('--yes', 'take the recommendations as assumptions')
    .option(
      '--max-questions <n>',
      `the most in a round (default: ${DEFAULT_MAX_QUESTIONS})`,
      wholeNumber(1, LIMITS.questionsPerCall),
    )
    .option('--resume <session>', 'go on with an earlier session')
    .option('--out <file>', 'write the result to a new file')
    .option(...PROJECT)
    .action(from(() => import('./commands/clarify'), 'clarify'));

  command('ask <question>', 'ask the person and print the answer, for scripts')
    .option(
      '--option <text>',
      'an answer to offer; may be repeated',
      (text, earlier?: string[]) => [...(earlier ?? []), text],
    )
    .option('--confirm', 'ask for yes or no')
    .option(...TIMEOUT)
    .option(...PROJECT)
    .action(from(() => import('./commands/ask'), 'ask'));

  command(
    'wait <session>',
    'wait until the person is done or writes, then print the outcome as JSON',
  )
    .option(...TIMEOUT)
    .option('--reply <text>', "first reply to the person's message")
    .action(from(() => import('./commands/wait'), 'wait'));

  command('inbox', "answer agents' questions as they come")
    .option('--web', 'open the inbox page, and serve it until Ctrl+C')
    .option('--port <n>', "the page's port (default: the one it last had)", wholeNumber(1, 65_535))
    .action(from(() => import('./commands/inbox'), 'inbox'));

  command('answer <session> <question> <text>', 'answer one question, as the person')
    .option('--remember', "keep the answer in the project's decisions, and say what it will match")
    .option('--replace', 'change an earlier answer, and keep its note and images')
    .action(from(() => import('./commands/answer'), 'answer'));

  command(
    'tell <session> <text>',
    "send a session's agent a message, which answers nothing",
  ).action(from(() => import('./commands/tell'), 'tellAgent'));

  command('decline <session> [reason]', "decline a session's open questions").action(
    from(() => import('./commands/answer'), 'decline'),
  );

  command('away [state]', 'on: hooks take over even where that locks the terminal; or off').action(
    from(() => import('./commands/away'), 'away'),
  );

  command('sessions', 'list sessions, newest first, or search them')
    .option('--search <text>', 'words, or parts of words, in questions, answers and notes')
    .option('--project <name>', 'only those of the project with this name, or in this folder')
    .action(from(() => import('./commands/history'), 'sessions'));

  command('show <session>', "print a session's brief, and its thread").action(
    from(() => import('./commands/history'), 'show'),
  );

  command('delete <session>', 'remove a session for good, with its answers and images').action(
    from(() => import('./commands/history'), 'deleteSession'),
  );

  command('decisions [forget] [topic]', "list the project's decisions, or forget one")
    .option(...PROJECT)
    .action(from(() => import('./commands/decisions'), 'decisions'));

  command('import <path>', 'read a session file, or a folder of them')
    .option('--project <dir>', 'the project for sessions that have none on this machine')
    .action(from(() => import('./commands/transfer'), 'importPath'));

  command('export <dir>', 'write a JSON file for each session').action(
    from(() => import('./commands/transfer'), 'exportFolder'),
  );

  command('backup <file>', 'copy the SQLite database to a new file, while it is in use').action(
    from(() => import('./commands/transfer'), 'backup'),
  );

  command('setup [client]', "add askfirst to an MCP client's configuration")
    .option('--print', 'print the entry and change nothing; works for any client')
    .option('--rules', 'add the instructions for the agent too')
    .option('--allow', "pre-approve askfirst's tools")
    .option(
      '--hooks',
      "bring the client's own questions and plans to the inbox, and wake its agent",
    )
    .option('--permissions', 'also its permission prompts; implies --hooks')
    .option(
      '--server <url>',
      "point this machine at a team's API, with the environment's MCP_API_KEY",
    )
    .option('--remove', 'take out all that setup put into the client')
    .action(from(() => import('./commands/setup'), 'setup'));

  command('connect <service>', 'set up telegram or slack, and send a test question there').action(
    from(() => import('./connect/connect'), 'connect'),
  );

  command('relay', 'keep Telegram, Slack and the webhook going, until Ctrl+C').action(
    from(() => import('./commands/relay'), 'relay'),
  );

  command(
    'doctor',
    "check the store, the engine, the browser, the channels and each client's entry and hooks",
  ).action(from(() => import('./doctor/doctor'), 'doctor'));

  command('demo', "take a minute's tour, in a temporary home").action(
    from(() => import('./demo/demo'), 'demo'),
  );

  command('cert', 'make a self-signed certificate for the API').action(
    from(() => import('./commands/cert'), 'cert'),
  );

  return program;
}
