// The settings of a server that a client starts, beside those of this process.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Concern, Environment } from '@askfirst/agents/setup';
import { messageOf } from '@askfirst/protocol';
import { COMMON, loadSettings, type Settings } from '@askfirst/runtime';

/** The settings of a process that is given `env` and nothing of this one's. */
export function settingsUnder(env: NodeJS.ProcessEnv): Settings {
  const own = process.env;
  process.env = env;
  try {
    return loadSettings();
  } finally {
    process.env = own;
  }
}

/** How a server that is started with `env` would differ from this process. */
export function compareSettings(here: Settings, env: Environment): Concern[] {
  let there: Settings;
  try {
    there = settingsUnder(env);
  } catch (error) {
    return [{ message: `${messageOf(error)}.`, fix: "Correct it in the entry's variables." }];
  }
  if (there.remote?.url !== here.remote?.url) {
    const [entry, shell] = [there, here].map(({ remote }) => remote?.url ?? 'on this machine');
    const message = `The entry's inbox is ${entry}, and this shell's is ${shell}.`;
    return [
      {
        message,
        fix: 'Set ASKFIRST_SERVER and its keys in the .env of ASKFIRST_HOME, which both read.',
      },
    ];
  }
  if (there.home !== here.home) {
    const message = `The entry's inbox is in ${there.home}, and this shell's is in ${here.home}.`;
    return [{ message, fix: 'Give ASKFIRST_HOME one value in both.' }];
  }
  const unseen = (Object.keys(COMMON) as (keyof typeof COMMON)[])
    .filter((key) => !isDeepStrictEqual(here[key], there[key]))
    .map((key) => COMMON[key].name)
    .filter((name) => !(name in env));
  if (unseen.length === 0) return [];
  const message = `The client may not pass on ${unseen.join(', ')} from this shell.`;
  return [{ message, fix: `Put settings and keys in ${join(here.home, '.env')}.` }];
}
