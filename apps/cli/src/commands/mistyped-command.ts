import type { Command } from 'commander';
import { distance } from 'fastest-levenshtein';
import { WrongCall } from '../exit';

/** Shorter names are a letter away from too many words: `task`, `shop`, `cart`. */
const SHORTEST_TELLING_NAME = 5;

/** Two letters swapped, or one left out before the last. That seldom spells another word. */
function isSlip(word: string, name: string): boolean {
  const letters = (text: string): string => [...text].sort().join('');
  return word.length < name.length
    ? distance(word, name) === 1 && !name.startsWith(word)
    : distance(word, name) === 2 && letters(word) === letters(name);
}

/** A client, a path or a quoted sentence, as no task's second word is. */
async function isArgument(word: string): Promise<boolean> {
  if (/[\s/\\.]/.test(word) || word === 'forget') return true;
  // On use, as it brings the parsers of the clients' files, which no quoted task should wait for.
  const { listClients } = await import('@askfirst/agents/setup');
  return listClients().some(({ name }) => name === word);
}

function isMeant(command: Command, word: string, rest: string[], hasArgument: boolean): boolean {
  const { registeredArguments: taken } = command;
  const name = command.name();
  if (taken[0]?.name() === 'session') return false;
  if (rest.length > taken.length && !taken.at(-1)?.variadic) return false;
  if (isSlip(word, name) && name.length >= SHORTEST_TELLING_NAME) return true;
  return (isSlip(word, name) || distance(word, name) <= 1) && hasArgument;
}

/** Any words are a task, so a mistyped command would start a session. */
export async function refuseMistypedCommand(
  [first = '', ...rest]: string[],
  commands: readonly Command[],
): Promise<void> {
  if (!/^\w[\w.:-]*$/.test(first)) return;
  const word = first.toLowerCase();
  const isNoTask = rest.length === 0 || rest[0]?.startsWith('session_');
  const hasArgument = await isArgument(rest[0] ?? '');
  const [meant] = commands
    .filter((one) =>
      isNoTask ? distance(word, one.name()) <= 2 : isMeant(one, word, rest, hasArgument),
    )
    .map((one) => one.name())
    .sort(
      (a, b) =>
        Number(isSlip(word, b)) - Number(isSlip(word, a)) || distance(word, a) - distance(word, b),
    );
  if (!isNoTask && !meant) return;
  const hint = meant ? `Did you mean askfirst ${meant}?` : 'See askfirst --help.';
  throw new WrongCall(`unknown command "${first}". ${hint} If it is a task, use askfirst clarify`);
}
