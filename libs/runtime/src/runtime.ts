import { join } from 'node:path';
import type { Projects } from '@askfirst/project';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import { createSessions, type Sessions } from '@askfirst/sessions';
import { openSqliteStore, type Store } from '@askfirst/store';
import { DAY_MS } from './definitions';
import { lazyEngine } from './engine';
import type { Settings } from './settings';

export interface Runtime {
  sessions: Sessions;
  store: Store;
  projects: Projects;
  close(): Promise<void>;
}

export interface RuntimeOptions {
  /** What an agent is told of where the person answers. By default, the local commands. */
  howToAnswer?(): string;
}

export const HOW_TO_ANSWER_LOCALLY =
  'The person answers by running `askfirst inbox` in a terminal, or `askfirst inbox --web` for the page.';

async function openStore({ home }: Settings): Promise<Store> {
  try {
    return await openSqliteStore(join(home, 'askfirst.db'));
  } catch (cause) {
    const message = `${messageOf(cause)} (ASKFIRST_HOME sets the folder)`;
    throw new AskfirstError('store_unavailable', message, { cause });
  }
}

export async function openRuntime(
  settings: Settings,
  { howToAnswer = () => HOW_TO_ANSWER_LOCALLY }: RuntimeOptions = {},
): Promise<Runtime> {
  const projects = await import('@askfirst/project');
  const store = await openStore(settings);
  const sessions = createSessions({
    store,
    engine: lazyEngine(settings),
    projects,
    retention: { idleMs: settings.idleMs, keepMs: settings.keepDays * DAY_MS },
    notifier: { questionsWait: () => undefined },
    howToAnswer,
  });
  return { sessions, store, projects, close: () => store.close() };
}
