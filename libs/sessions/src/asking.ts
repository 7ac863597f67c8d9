import {
  type AskRequest,
  hasUndelivered,
  type Outcome,
  type Session,
  statusOf,
  type WaitingCall,
  waitsForPerson,
} from '@askfirst/protocol';
import { toTitledQuestions } from './ask-request';
import { assumptions } from './assuming';
import { delivered, mayCollect } from './delivery';
import { originOf } from './origin';
import { outcomeOf } from './outcome';
import { changeSession, createSession, timestamp, touched } from './records';
import { recall, rememberedAnswer } from './remembering';
import { joinEarlier, repeatKeyOf } from './repeats';
import type { Caller, Dependencies } from './types';
import { runCall, type WaitOptions } from './waiting';

export interface Ask extends AskRequest {
  /** The tool that was called. A repeat is a call of the same one. */
  tool?: string;
  /** An `ask_user` message: never remembered, and blank text answers it. */
  isMessage?: boolean;
}

/** Joins an earlier session or makes one, in the same write that records the call. */
async function begin(
  deps: Dependencies,
  ask: Ask,
  caller: Caller,
  calls: WaitingCall[],
): Promise<Session> {
  const { title, questions } = toTitledQuestions(ask);
  const origin = await originOf(deps, caller);
  const { asker } = caller;
  const { project, projectDir, client, askedBy } = origin;
  const repeatKey =
    asker &&
    repeatKeyOf([
      ask.tool,
      ask.mode ?? 'wait',
      title,
      questions,
      project,
      projectDir,
      client,
      askedBy,
    ]);
  const joined = asker && repeatKey && (await joinEarlier(deps, repeatKey, asker, calls));
  if (joined) return joined;

  await deps.oversight?.admit(caller);
  const { decisions, warnings } = await recall(deps, ask.isMessage ? undefined : projectDir);
  const remembered = questions.flatMap((question) => rememberedAnswer(question, decisions) ?? []);
  const assumed = ask.mode === 'assume' ? assumptions({ questions, answers: remembered }) : [];
  const session = await createSession(deps, {
    title,
    questions,
    answers: [...remembered, ...assumed],
    putToPerson: true,
    isMessage: ask.isMessage,
    ...origin,
    asker,
    repeatKey: remembered.length < questions.length ? repeatKey : undefined,
    calls,
    warnings: warnings.length > 0 ? warnings : undefined,
  });
  if (waitsForPerson(session)) deps.notifier.questionsWait(session);
  return session;
}

/**
 * Puts questions to the person. With `waiting` it returns when they are done or at its limit;
 * without, at once.
 */
export async function ask(
  deps: Dependencies,
  request: Ask,
  caller: Caller,
  waiting?: WaitOptions,
): Promise<Outcome> {
  if (waiting)
    return runCall(deps, caller, waiting, (call) => begin(deps, request, caller, [call]));
  const session = await begin(deps, request, caller, []);
  return outcomeOf(
    hasUndelivered(session) ? await changeSession(deps, session.sessionId, delivered) : session,
    deps.howToAnswer(),
  );
}

/** Closes the open questions and keeps the answers already given. */
export async function withdraw(
  deps: Dependencies,
  sessionId: string,
  caller: Caller,
): Promise<Outcome> {
  const session = await changeSession(deps, sessionId, (stored) => {
    const closed =
      statusOf(stored) === 'pending'
        ? touched({ ...stored, closed: { status: 'withdrawn', at: timestamp() } })
        : stored;
    return mayCollect(closed, caller) ? delivered(closed) : closed;
  });
  return outcomeOf(session, deps.howToAnswer());
}
