import type { InboxSession } from '@askfirst/protocol';
import type { Store } from '@askfirst/store';
import { answerAsAgent, answerAsPerson, decline } from './answering';
import { ask } from './asking';
import { assume } from './assuming';
import { listSessions, readContext } from './context';
import { forget, listDecisions, standingDecisions } from './decisions';
import { setConnected, takeUpdates } from './delivery';
import { generate, streamQuestions } from './generating';
import { readImage } from './images';
import { listHistory, listInbox, outlineInbox, toInboxSession } from './inbox';
import { observe } from './observing';
import { readPart } from './parts';
import { readSession } from './records';
import { exportSessions, importSession } from './transfer';
import type { Dependencies } from './types';
import { pause, wait } from './waiting';
import { withdraw } from './withdrawing';

const OPERATIONS = {
  generate,
  streamQuestions,
  standingDecisions,
  answerAsAgent,
  readContext,
  readPart,
  listSessions,

  ask,
  wait,
  observe,
  withdraw,
  assume,
  takeUpdates,
  setConnected,

  listInbox,
  outlineInbox,
  listHistory,
  answerAsPerson,
  decline,
  pause,
  listDecisions,
  forget,
  readInboxSession: async (deps: Dependencies, sessionId: string): Promise<InboxSession> =>
    toInboxSession(await readSession(deps, sessionId)),
  readImage,
  watch: ({ store }: Dependencies, ...target: Parameters<Store['watch']>): (() => void) =>
    store.watch(...target),

  importSession,
  exportSessions,
};

type Bound<Operation> = Operation extends (deps: Dependencies, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

/** Every rule that two surfaces share. Each operation is documented where it is defined. */
export type Sessions = { [Name in keyof typeof OPERATIONS]: Bound<(typeof OPERATIONS)[Name]> };

export function createSessions(deps: Dependencies): Sessions {
  const bound = Object.entries(OPERATIONS).map(([name, operation]) => [
    name,
    (operation as (deps: Dependencies) => unknown).bind(undefined, deps),
  ]);
  return Object.fromEntries(bound) as Sessions;
}
