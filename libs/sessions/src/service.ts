import type { InboxSession } from '@askfirst/protocol';
import type { Store } from '@askfirst/store';
import { answerAsAgent, answerAsPerson, decline } from './answering';
import { ask } from './asking';
import { assume } from './assuming';
import { audited } from './audit';
import { listSessions, readContext } from './context';
import { forget, listDecisions, standingDecisions } from './decisions';
import { deleteSession } from './deleting';
import { setConnected, takeUpdates } from './delivery';
import { generate, streamQuestions } from './generating';
import { readImage } from './images';
import { listHistory, listInbox, outlineInbox, toInboxSession } from './inbox';
import { observe } from './observing';
import { readPart } from './parts';
import { readSession } from './records';
import type { Actor, Dependencies } from './types';
import { importSession } from './transfer';
import { pause, wait } from './waiting';
import { walledIn } from './wall';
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
  deleteSession,
  pause,
  listDecisions,
  forget,
  readInboxSession: async (deps: Dependencies, sessionId: string): Promise<InboxSession> =>
    toInboxSession(await readSession(deps, sessionId)),
  readImage,
  watch: ({ store }: Dependencies, ...target: Parameters<Store['watch']>): (() => void) =>
    store.watch(...target),

  importSession,
};

type Bound<Operation> = Operation extends (deps: Dependencies, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

type Operations = { [Name in keyof typeof OPERATIONS]: Bound<(typeof OPERATIONS)[Name]> };

/** Every rule that two surfaces share. Each operation is documented where it is defined. */
export interface Sessions extends Operations {
  /** For a request with a key: what it does is audited, and an agent sees only its name's sessions. */
  actingAs(actor: Actor): Sessions;
}

function depsOf(deps: Dependencies, actor: Actor): Dependencies {
  const seen = actor.role === 'agent' ? walledIn(deps.store, actor.keyName) : deps.store;
  return { ...deps, store: audited(seen, (act) => deps.oversight?.acted(actor, act)) };
}

export function createSessions(deps: Dependencies): Sessions {
  const bound = Object.entries(OPERATIONS).map(([name, operation]) => [
    name,
    (operation as (deps: Dependencies) => unknown).bind(undefined, deps),
  ]);
  const byActor = new Map<string, Sessions>();
  return {
    ...(Object.fromEntries(bound) as Operations),
    actingAs(actor) {
      const id = `${actor.role} ${actor.keyName ?? ''}`;
      const sessions = byActor.get(id) ?? createSessions(depsOf(deps, actor));
      byActor.set(id, sessions);
      return sessions;
    },
  };
}
