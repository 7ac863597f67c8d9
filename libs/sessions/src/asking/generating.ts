import type { RoundRequest } from '@askfirst/engine';
import {
  AskfirstError,
  type Caller,
  DECISION_EVIDENCE,
  type Fact,
  type GenerateEvent,
  type GenerateOptions,
  type GenerateResult,
  type Generation,
  isBlank,
  LIMITS,
  nextPosition,
  type Question,
  questionId,
  type RoundOrder,
  type Session,
  waitsForPerson,
  wordingKey,
} from '@askfirst/protocol';
import { closedError } from '../answering/answer-rules';
import { conversationOf } from '../delivery/conversations';
import { originOf } from './origin';
import { changeSession, createSession, touched } from '../records';
import { recallStored, withProjectOf } from '../remembering/in-store';
import { decisionsAsFacts } from '../remembering/telling';
import { TASK_REQUIRED } from '../required-fields';
import type { Dependencies } from '../types';

const NO_GENERATION: Generation = { engine: 'offline', known: [], warnings: [], ready: false };

/** `earlier` is the session before a follow-up round. */
function toResult(session: Session, earlier?: Session): GenerateResult {
  const { sessionId, title, questions, generation = NO_GENERATION } = session;
  const old = new Set(earlier?.questions.map(({ id }) => id));
  const newQuestionIds = questions.map(({ id }) => id).filter((id) => !old.has(id));
  return {
    sessionId,
    taskDescription: title,
    questions,
    ...(earlier && { newQuestionIds }),
    ...generation,
  };
}

/** Numbers the new questions within the write, because two rounds may run at once. */
function withQuestions(session: Session, added: Question[], generation?: Generation): Session {
  const asked = new Set(session.questions.map(({ text }) => wordingKey(text)));
  const first = nextPosition(session.questions);
  const fresh = added
    .filter(({ text }) => !asked.has(wordingKey(text)))
    .map((question, index) => ({ ...question, id: questionId(first + index) }));
  const questions = [...session.questions, ...fresh];
  return touched({ ...session, questions, generation: generation ?? session.generation });
}

/** What earlier rounds knew, but for decisions that are read anew and may have changed or gone. */
function carriedOver({ projectFacts }: RoundOrder, earlier?: Session): Fact[] {
  const { file, store } = DECISION_EVIDENCE;
  const isReadAnew = ({ evidence }: Fact): boolean =>
    evidence.startsWith(store) || (!!projectFacts && evidence.startsWith(file));
  const known = earlier?.generation?.known.filter((fact) => !isReadAnew(fact)) ?? [];
  // Bounded, or each follow-up could add its caller's facts to the session's for ever.
  return known.slice(0, LIMITS.factsPerCall);
}

function toRound(request: RoundOrder, stored: Fact[], earlier?: Session): RoundRequest {
  const carried = carriedOver(request, earlier);
  const all = [...(request.facts ?? []), ...(request.projectFacts ?? []), ...stored, ...carried];
  const distinct = new Map(all.map((fact) => [JSON.stringify([fact.topic, fact.value]), fact]));
  return {
    taskDescription: earlier?.title ?? request.taskDescription,
    facts: [...distinct.values()],
    maxQuestions: request.maxQuestions,
    asked: earlier?.questions,
  };
}

export async function* streamQuestions(
  deps: Dependencies,
  request: RoundOrder,
  caller: Caller,
  { signal, onStart }: GenerateOptions = {},
): AsyncGenerator<GenerateEvent, void> {
  if (isBlank(request.taskDescription)) throw new AskfirstError('invalid_input', TASK_REQUIRED);
  const { isInterview, warnings: callersWarnings = [] } = request;
  const earlier = request.sessionId ? await deps.store.get(request.sessionId) : undefined;
  if (earlier && !request.followUp) {
    const { sessionId } = earlier;
    if (isInterview) await changeSession(deps, sessionId, (stored) => ({ ...stored, isInterview }));
    for (const question of earlier.questions) yield { type: 'question', question, sessionId };
    yield { type: 'complete', result: toResult(earlier) };
    return;
  }
  if (earlier?.closed) throw closedError(earlier.closed.status);
  const decisions = await recallStored(deps, caller, earlier?.sessionId);
  if (!earlier) await deps.server?.admit(deps.keyName);
  onStart?.();

  const origin = { ...originOf(deps, caller), conversation: conversationOf(deps, caller) };
  let session = earlier;
  const save = async (questions: Question[], generation?: Generation): Promise<Session> => {
    const title = request.taskDescription;
    session = await (session
      ? changeSession(deps, session.sessionId, (stored) =>
          withQuestions(withProjectOf(caller, stored), questions, generation),
        )
      : createSession(deps, { title, questions, answers: [], generation, isInterview, ...origin }));
    if (!session) throw new AskfirstError('internal', 'A new session id was taken');
    return session;
  };

  const round = {
    ...toRound(request, decisionsAsFacts(decisions, DECISION_EVIDENCE.store), earlier),
    answers: earlier?.answers,
    directory: origin.projectDir,
  };
  for await (const event of deps.engine.stream(round, { signal })) {
    if (event.type === 'question') {
      const saved = isInterview ? await save([event.question]) : session;
      const stored = saved?.questions.find(({ text }) => text === event.question.text);
      yield { type: 'question', question: stored ?? event.question, sessionId: saved?.sessionId };
      continue;
    }
    deps.server?.roundEnded(event.round);
    const { questions, warnings, ...generation } = event.round;
    const saved = await save(questions, {
      ...generation,
      warnings: [...callersWarnings, ...warnings],
    });
    if (questions.length > 0 && waitsForPerson(saved)) deps.onQuestionsWait?.();
    yield { type: 'complete', result: toResult(saved, earlier) };
  }
}

export async function generate(
  deps: Dependencies,
  request: RoundOrder,
  caller: Caller,
  options?: GenerateOptions,
): Promise<GenerateResult> {
  for await (const event of streamQuestions(deps, request, caller, options)) {
    if (event.type === 'complete') return event.result;
  }
  throw new AskfirstError('internal', 'The engine ended without a result');
}
