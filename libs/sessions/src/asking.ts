import type { Decision } from '@askfirst/project';
import {
  type Answer,
  type AskRequest,
  type Outcome,
  type Question,
  type Session,
  type WaitingCall,
  waitsForPerson,
} from '@askfirst/protocol';
import { withAddition } from './adding';
import { toTitledQuestions } from './ask-request';
import { assumptions } from './assuming';
import { collectFrom } from './delivery';
import { originOf } from './origin';
import { outcomeOf } from './outcome';
import { changeSession, createSession } from './records';
import { recall, rememberedAnswer } from './remembering';
import { joinEarlier, repeatKeyOf } from './repeats';
import type { Fitted } from './room';
import type { Caller, Dependencies } from './types';
import { runCall, type WaitOptions, withCalls } from './waiting';

export interface Ask extends AskRequest {
  /** The tool that was called. A repeat is a call of the same one. */
  tool?: string;
  /** An `ask_user` message: never remembered, and blank text answers it. */
  isMessage?: boolean;
}

/** The answers that questions have before anyone sees them: remembered, or assumed on request. */
function firstAnswers({ mode }: Ask, questions: Question[], decisions: Decision[]): Answer[] {
  const remembered = questions.flatMap((question) => rememberedAnswer(question, decisions) ?? []);
  const assumed = mode === 'assume' ? assumptions({ questions, answers: remembered }) : [];
  return [...remembered, ...assumed];
}

async function addToSession(
  deps: Dependencies,
  sessionId: string,
  ask: Ask,
  caller: Caller,
  calls: WaitingCall[],
): Promise<Session> {
  const { questions } = toTitledQuestions(ask);
  const { projectDir } = await originOf(deps, caller);
  const { decisions, warnings } = await recall(deps, projectDir);
  const answersTo = (added: Question[]): Answer[] => firstAnswers(ask, added, decisions);
  let hasAdded = false;
  const session = await changeSession(deps, sessionId, (stored) => {
    const after = withAddition(stored, { questions, projectDir, answersTo });
    hasAdded = after !== stored;
    return {
      ...withCalls(after, caller, calls),
      warnings: warnings.length > 0 ? warnings : undefined,
    };
  });
  if (hasAdded && waitsForPerson(session)) deps.notifier.questionsWait(session);
  return session;
}

/** Joins the session of an earlier, identical call, or makes one. */
async function startSession(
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
  const answers = firstAnswers(ask, questions, decisions);
  const remembered = answers.filter(({ source }) => source === 'remembered');
  const session = await createSession(deps, {
    title,
    questions,
    answers,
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
): Promise<Fitted<Outcome>> {
  // The write that stores the questions also records the call.
  const begin = (calls: WaitingCall[]): Promise<Session> =>
    request.sessionId
      ? addToSession(deps, request.sessionId, request, caller, calls)
      : startSession(deps, request, caller, calls);
  if (waiting) return runCall(deps, caller, waiting, (call) => begin([call]));
  return outcomeOf(await collectFrom(deps, await begin([]), caller), deps.howToAnswer());
}
