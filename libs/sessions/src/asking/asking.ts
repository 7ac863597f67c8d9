import {
  type Answer,
  type Ask,
  AskfirstError,
  type Caller,
  type Delivered,
  type Outcome,
  type Question,
  type Session,
  type WaitingCall,
  type WaitOptions,
  waitsForPerson,
} from '@askfirst/protocol';
import { withCalls } from '../delivery/calls';
import { belongsTo, claimedBy, conversationOf } from '../delivery/conversations';
import { collectFrom } from '../delivery/hand-over';
import { outcomeOf } from '../delivery/outcome';
import { runCall } from '../delivery/waiting';
import { changeSession, createSession } from '../records';
import { recallStored, withProjectOf } from '../remembering/in-store';
import { rememberedAnswers } from '../remembering/matching';
import type { Dependencies } from '../types';
import { withAddition } from './adding';
import { toTitledQuestions } from './ask-request';
import { assumptions } from './assuming';
import { checkDialog } from './dialogs';
import { originOf, projectKeyOf } from './origin';
import { joinEarlier, repeatKeyOf } from './repeats';
import {
  type Attempt,
  attemptOf,
  findAttempted,
  hasSeen,
  sessionIdOf,
  withAttempt,
} from './retries';

/** A request, checked, with the calls that are to wait on its session. */
interface Asking {
  request: Ask;
  title: string;
  questions: Question[];
  caller: Caller;
  attempt: Attempt | undefined;
  calls: WaitingCall[];
  isShown: true | undefined;
}

/** The answers that questions have before anyone sees them: remembered, or assumed on request. */
function firstAnswers({ mode, decisions = [], isReport }: Ask, questions: Question[]): Answer[] {
  const remembered = isReport ? [] : rememberedAnswers(questions, decisions);
  const assumed = mode === 'assume' ? assumptions({ questions, answers: remembered }) : [];
  return [...remembered, ...assumed];
}

function warningsOf({ warnings = [] }: Ask): string[] | undefined {
  return warnings.length > 0 ? warnings : undefined;
}

async function addToSession(
  deps: Dependencies,
  sessionId: string,
  asking: Asking,
): Promise<Session> {
  const { request, questions, caller, attempt, calls } = asking;
  const own = conversationOf(deps, caller);
  const answersTo = (added: Question[]): Answer[] => firstAnswers(request, added);
  let hasAdded = false;
  const session = await changeSession(deps, sessionId, (stored) => {
    const claimed = claimedBy(deps, stored, caller);
    if (hasSeen(stored, attempt)) return withCalls(deps, claimed, calls);
    // The answers would go to that chat too.
    if (own && !belongsTo(claimed, own)) {
      throw new AskfirstError(
        'invalid_input',
        'That session belongs to another conversation. Leave out sessionId to start a new session',
      );
    }
    const named = withProjectOf(caller, claimed);
    const after = withAddition(named, { questions, project: projectKeyOf(caller), answersTo });
    hasAdded = after !== named;
    return {
      ...withCalls(deps, withAttempt(after, attempt), calls),
      isShown: hasAdded ? asking.isShown : stored.isShown,
      warnings: warningsOf(request),
    };
  });
  if (hasAdded && waitsForPerson(session)) deps.onQuestionsWait?.();
  return session;
}

/** Undefined if another attempt with the same idempotency key was quicker. */
async function makeSession(
  deps: Dependencies,
  asking: Asking,
  repeatKey?: string,
): Promise<Session | undefined> {
  const { request, title, questions, caller, attempt, calls } = asking;
  await deps.server?.admit(deps.keyName);
  const answers = firstAnswers(request, questions);
  const remembered = answers.filter(({ source }) => source === 'remembered');
  const session = await createSession(
    deps,
    {
      title,
      questions,
      answers,
      putToPerson: true,
      isShown: asking.isShown,
      isReport: request.isReport,
      dialog: request.dialog,
      ...originOf(deps, caller),
      conversation: conversationOf(deps, caller),
      repeatKey: remembered.length < questions.length ? repeatKey : undefined,
      retries: attempt && [attempt],
      calls,
      warnings: warningsOf(request),
    },
    attempt && sessionIdOf(attempt),
  );
  if (session && waitsForPerson(session)) deps.onQuestionsWait?.();
  return session;
}

/** The session of an earlier attempt or of an earlier, identical call, or else a new one. */
async function startSession(deps: Dependencies, asking: Asking): Promise<Session> {
  const { request, title, questions, caller, attempt, calls } = asking;
  const attempted = attempt && (await findAttempted(deps, attempt, caller));
  if (attempted) {
    if (calls.length === 0) return attempted;
    return changeSession(deps, attempted.sessionId, (stored) => withCalls(deps, stored, calls));
  }
  const own = conversationOf(deps, caller);
  const { project, client, askedBy } = originOf(deps, caller);
  const { tool, mode = 'wait' } = request;
  // Each dialog has a hook of its own to reply to.
  const repeatKey =
    own && !request.dialog
      ? repeatKeyOf([tool, mode, title, questions, project, projectKeyOf(caller), client, askedBy])
      : undefined;
  const join = (session: Session): Session => withAttempt({ ...session, calls }, attempt);
  const joined = own && repeatKey ? await joinEarlier(deps, repeatKey, own, join) : undefined;
  return joined ?? (await makeSession(deps, asking, repeatKey)) ?? startSession(deps, asking);
}

export async function ask(
  deps: Dependencies,
  request: Ask,
  caller: Caller,
  options: WaitOptions,
): Promise<Delivered<Outcome>> {
  const { sessionId, mode = 'wait' } = request;
  checkDialog(request);
  const content = toTitledQuestions(request);
  const attempt = attemptOf(deps, request, caller, content);
  // The write that stores the questions also records the call.
  const begin = async (calls: WaitingCall[]): Promise<Session> => {
    const stored = request.isReport ? [] : await recallStored(deps, caller, sessionId);
    const decisions = [...(request.decisions ?? []), ...stored];
    const isShown = options.isShown || undefined;
    const asking = {
      request: { ...request, decisions },
      ...content,
      caller,
      attempt,
      calls,
      isShown,
    };
    return sessionId ? addToSession(deps, sessionId, asking) : startSession(deps, asking);
  };
  const waits = mode === 'wait' && options.until !== 0;
  if (waits)
    return runCall(deps, caller, options, (call) =>
      begin([{ ...call, isHook: request.dialog && true }]),
    );
  return outcomeOf(deps, await collectFrom(deps, await begin([]), caller, 'waiting'), caller);
}
