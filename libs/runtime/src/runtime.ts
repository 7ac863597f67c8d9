import type { Projects } from '@askfirst/project';
import { AskfirstError, messageOf } from '@askfirst/protocol';
import { loadClients, type LocalClients, type ServerHooks, Turn } from '@askfirst/sessions';
import { faultOf, openPostgresStore, openSqliteStore, type Store } from '@askfirst/store';
import { lazyEngine } from './engine';
import { readMachineId } from './machine-id';
import { databaseFileOf, type Settings } from './settings';

export interface Runtime extends LocalClients {
  store: Store;
  machineId?: string;
  close(): Promise<void>;
}

/** What differs between the API and the local programs. */
export interface Wiring {
  store: Store;
  onQuestionsWait?(): void;
  server?: ServerHooks;
  /** What an agent is told of where the person answers. */
  howToAnswer(): string;
  /** Told what a coding CLI does while it writes the questions. */
  onProgress?(line: string): void;
}

export const HOW_TO_ANSWER_LOCALLY =
  'The person answers by running `askfirst inbox` in a terminal, or `askfirst inbox --web` for the page.';

export async function openStore(
  { home, databaseUrl, keepDays }: Settings,
  { isServer = false } = {},
): Promise<Store> {
  try {
    return await (databaseUrl
      ? openPostgresStore(databaseUrl, { keepDays, isServer })
      : openSqliteStore(databaseFileOf({ home }), { keepDays, isServer }));
  } catch (cause) {
    if (faultOf(cause) === 'no-driver') throw cause;
    const hint = databaseUrl ? 'ASKFIRST_DATABASE_URL names it' : 'ASKFIRST_HOME sets the folder';
    throw new AskfirstError('store_unavailable', `${messageOf(cause)} (${hint})`, { cause });
  }
}

export function loadProjects(): Promise<Projects> {
  return import('@askfirst/project');
}

export async function wireRuntime(settings: Settings, wiring: Wiring): Promise<Runtime> {
  const { onProgress, ...forSessions } = wiring;
  const { store } = wiring;
  const [{ createClients }, projects, machineId] = await Promise.all([
    loadClients(),
    loadProjects(),
    readMachineId(settings.home),
  ]);
  const clients = createClients({
    ...forSessions,
    engine: lazyEngine(settings, { onProgress }),
    projects,
    machineId,
    retention: { idleMs: settings.idleMs },
  });
  return { ...clients, store, machineId, close: () => Turn.allTold().then(store.close) };
}

/** For the CLI and the stdio server. */
export async function openRuntime(
  settings: Settings,
  { howToAnswer = () => HOW_TO_ANSWER_LOCALLY, ...wiring }: Partial<Omit<Wiring, 'store'>> = {},
): Promise<Runtime> {
  return wireRuntime(settings, { ...wiring, howToAnswer, store: await openStore(settings) });
}
