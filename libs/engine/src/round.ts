import type { Question } from '@askfirst/protocol';
import type { ModelCaller } from './model/caller';
import type { Planner } from './planner';
import type { CheckedRequest } from './request';
import { Selection } from './selection';
import type { Round } from './types';

/** A model can always think of more, so its follow-up rounds end once this many were asked. */
const MOST_ASKED_BEFORE_FOLLOW_UP = 40;

export interface RoundParts {
  planner: Planner;
  model: ModelCaller | undefined;
  signal: AbortSignal;
  onQuestion: (question: Question) => void;
}

function plannerShare(questions: Question[], fromModel: number): string {
  const ids = questions.slice(fromModel).map(({ id }) => id);
  if (fromModel === 0) return 'The offline planner asked instead.';
  return ids.length > 0
    ? `The offline planner added ${ids.join(', ')}.`
    : 'The offline planner had nothing to add.';
}

/** The model asks if there is one, and the planner supplies what it fails to. */
export async function runRound(
  request: CheckedRequest,
  { planner, model, signal, onQuestion }: RoundParts,
): Promise<Round> {
  const plan = await planner.plan(request);
  signal.throwIfAborted();
  const { known, openPoints, fit } = plan;
  const given = { known, ...(openPoints.length > 0 && { openPoints }) };
  const selection = new Selection(request.asked, request.maxQuestions, onQuestion);
  const { questions } = selection;
  const askPlanner = (): void => plan.questions.forEach((draft) => selection.offer(draft));
  const byPlanner = { questions, engine: 'offline', ...given, ready: plan.ready, fit } as const;

  if (!model) {
    askPlanner();
    return { ...byPlanner, warnings: plan.warnings };
  }
  if (request.asked.length >= MOST_ASKED_BEFORE_FOLLOW_UP) {
    const warnings = [`No more rounds follow after ${MOST_ASKED_BEFORE_FOLLOW_UP} questions.`];
    return { questions, engine: 'offline', ...given, warnings, ready: true };
  }

  let hasOffered = false;
  const { finished, ready, warnings } = await model.ask(
    {
      remaining: () => ({
        ...request,
        facts: plan.facts,
        openPoints,
        asked: [...request.asked, ...questions],
        maxQuestions: selection.room,
      }),
      isFull: () => selection.room === 0,
      offer(draft) {
        hasOffered = true;
        if (!plan.isSettled(draft)) selection.offer(draft);
      },
    },
    signal,
  );

  const fromModel = questions.length;
  // If the model asked anything about a new task, the task is not ready, even if we dropped it all.
  const missedThePoint = hasOffered && fromModel === 0 && request.asked.length === 0;
  if (finished && !missedThePoint) {
    const isReady = fromModel === 0 || (ready ?? plan.ready);
    return { questions, engine: model.engine, ...given, warnings, ready: isReady };
  }
  if (finished) warnings.push('The model asked nothing that is not already known.');
  askPlanner();
  warnings.push(plannerShare(questions, fromModel), ...plan.warnings);
  return fromModel > 0
    ? { questions, engine: model.engine, ...given, warnings, ready: ready ?? plan.ready }
    : { ...byPlanner, warnings };
}
