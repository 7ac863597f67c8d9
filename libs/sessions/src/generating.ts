import type { RoundRequest } from '@askfirst/engine';
import {
  AskfirstError,
  type Fact,
  type GenerateRequest,
  type GenerateResult,
  type Generation,
  isBlank,
  LIMITS,
  nextPosition,
  type Question,
  questionId,
  type Session,
  waitsForPerson,
  wordingKey,
} from '@askfirst/protocol';
import { closedError } from './answer-rules';
import { decisionsAsFacts } from './decisions';
import { originOf } from './origin';
import { changeSession, createSession, touched } from './records';
import { recall } from './remembering';
import type { Caller, Dependencies } from './types';

export const TASK_REQUIRED = 'taskDescription is required';

export type GenerateEvent =
  /** `sessionId` is there once the session is stored. */
  | { type: 'question'; question: Question; sessionId?: string }
  | { type: 'complete'; result: GenerateResult };

export interface GenerateOptions {
  signal?: AbortSignal;
  /**
   * A person answers while the questions come. So each is stored before it is yielded, and the
   * session is kept however long they take.
   */
  isInterview?: boolean;
  /** Called when a round is admitted, before the engine is asked. */
  onStart?(): void;
}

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

async function readKnowledge(
  deps: Dependencies,
  projectDir: string | undefined,
): Promise<{ facts: Fact[]; warnings: string[] }> {
  if (projectDir === undefined) return { facts: [], warnings: [] };
  const [found, recalled] = await Promise.all([
    deps.projects.readFacts(projectDir),
    recall(deps, projectDir),
  ]);
  return {
    facts: [...found.facts, ...decisionsAsFacts(recalled.decisions)],
    warnings: [...found.warnings, ...recalled.warnings],
  };
}

function toRound(request: GenerateRequest, facts: Fact[], earlier?: Session): RoundRequest {
  const all = [...(request.facts ?? []), ...facts, ...(earlier?.generation?.known ?? [])];
  const distinct = new Map(all.map((fact) => [JSON.stringify([fact.topic, fact.value]), fact]));
  return {
    taskDescription: earlier?.title ?? request.taskDescription,
    facts: [...distinct.values()].slice(0, LIMITS.factsPerCall),
    maxQuestions: request.maxQuestions,
    asked: earlier?.questions,
  };
}

/** Yields a round's questions as they come, then the whole session. */
export async function* streamQuestions(
  deps: Dependencies,
  request: GenerateRequest,
  caller: Caller,
  { signal, isInterview, onStart }: GenerateOptions = {},
): AsyncGenerator<GenerateEvent, void> {
  if (isBlank(request.taskDescription)) throw new AskfirstError('invalid_input', TASK_REQUIRED);
  const earlier = request.sessionId ? await deps.store.get(request.sessionId) : undefined;
  if (earlier && !request.followUp) {
    const { sessionId } = earlier;
    if (isInterview) await changeSession(deps, sessionId, (stored) => ({ ...stored, isInterview }));
    for (const question of earlier.questions) yield { type: 'question', question, sessionId };
    yield { type: 'complete', result: toResult(earlier) };
    return;
  }
  if (earlier?.closed) throw closedError(earlier.closed.status);
  if (!earlier) await deps.oversight?.admit(caller);
  onStart?.();

  const origin = await originOf(deps, caller);
  const knowledge = await readKnowledge(deps, origin.projectDir);
  let session = earlier;
  const save = async (questions: Question[], generation?: Generation): Promise<Session> => {
    const title = request.taskDescription;
    session = await (session
      ? changeSession(deps, session.sessionId, (stored) =>
          withQuestions(stored, questions, generation),
        )
      : createSession(deps, { title, questions, answers: [], generation, isInterview, ...origin }));
    return session;
  };

  const round = {
    ...toRound(request, knowledge.facts, earlier),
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
    deps.oversight?.roundEnded(event.round);
    const { questions, warnings, ...generation } = event.round;
    const saved = await save(questions, {
      ...generation,
      warnings: [...knowledge.warnings, ...warnings],
    });
    if (questions.length > 0 && waitsForPerson(saved)) deps.notifier.questionsWait(saved);
    yield { type: 'complete', result: toResult(saved, earlier) };
  }
}

export async function generate(
  deps: Dependencies,
  request: GenerateRequest,
  caller: Caller,
  options?: GenerateOptions,
): Promise<GenerateResult> {
  for await (const event of streamQuestions(deps, request, caller, options)) {
    if (event.type === 'complete') return event.result;
  }
  throw new AskfirstError('internal', 'The engine ended without a result');
}
