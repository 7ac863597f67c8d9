import { isDeepStrictEqual } from 'node:util';
import {
  type Answer,
  type AnswerRequest,
  type AnswerResult,
  AskfirstError,
  isBlank,
  openQuestionIds,
  type PersonAnswersRequest,
  type PersonAnswersResult,
  type Session,
} from '@askfirst/protocol';
import { checkHookWaits } from '../asking/dialogs';
import { progressOf } from '../reading/context';
import { showToPerson } from '../reading/inbox';
import { changeIfPresent } from '../records';
import { writeHere } from '../remembering/in-file';
import { editFor, namedProjectOf } from '../remembering/in-store';
import { type Intentions, intentionsOf, withIntentions } from '../remembering/intentions';
import { ANSWER_FIELDS_REQUIRED } from '../required-fields';
import type { Dependencies } from '../types';
import {
  type GivenAnswer,
  questionNotFound,
  withAgentAnswer,
  withPersonAnswers,
} from './answer-rules';
import { toStoredImage } from './images';
import { withWordsOfYes } from './telling';

export async function answerAsAgent(
  deps: Dependencies,
  { sessionId, questionId, answer }: AnswerRequest,
): Promise<AnswerResult> {
  if ([sessionId, questionId, answer].some(isBlank)) {
    throw new AskfirstError('invalid_input', ANSWER_FIELDS_REQUIRED);
  }
  const session = await changeIfPresent(deps, sessionId, (stored) =>
    withAgentAnswer(stored, { questionId, answer }, deps.keyName),
  );
  if (!session) throw questionNotFound();
  const complete = openQuestionIds(session).length === 0;
  return { sessionId, questionId, answer, progress: progressOf(session), complete };
}

interface Plan {
  intentions: Intentions;
  warnings: string[];
  /** The session that it was made for, if any answer may bear on a decision. */
  before?: Session;
}

async function planDecisions(
  deps: Dependencies,
  sessionId: string,
  given: GivenAnswer[],
): Promise<Plan> {
  const mayMatter = given.some(({ remember, replace }) => remember || replace);
  const before = mayMatter ? await deps.store.get(sessionId) : undefined;
  if (!before) return { intentions: new Map(), warnings: [] };
  const after = withPersonAnswers(before, given, deps.keyName);
  return { ...(await intentionsOf(deps, [before, after], given)), before };
}

export async function answerAsPerson(
  deps: Dependencies,
  { sessionId, answers }: PersonAnswersRequest,
): Promise<PersonAnswersResult> {
  const given = answers.map((one) => ({ ...one, images: (one.images ?? []).map(toStoredImage) }));
  const withoutData = given.map((one) => ({
    ...one,
    images: one.images.map(({ id, mimeType }) => ({ id, mimeType })),
  }));
  const { intentions, before, ...plan } = await planDecisions(deps, sessionId, withoutData);
  const [questionIds, warnings] = [[...intentions.keys()], new Set(plan.warnings)];
  const named = before && questionIds.length > 0 ? namedProjectOf(before) : undefined;
  let isOvertaken = false;
  let added: Answer[] = [];
  const change = (stored: Session): Session => {
    // Another answer has come since, and may have changed the decision that the plan went by.
    isOvertaken = !!before && !isDeepStrictEqual(before.answers, stored.answers);
    if (isOvertaken) return stored;
    checkHookWaits(deps, stored);
    const changed = withPersonAnswers(stored, withoutData, deps.keyName);
    added = changed.answers.filter((answer) => !stored.answers.includes(answer));
    const answered = withWordsOfYes(changed, added);
    return withIntentions(
      deps,
      answered,
      intentions,
      added.map(({ questionId }) => questionId),
    );
  };
  const session = await changeIfPresent(
    deps,
    sessionId,
    change,
    given.flatMap(({ images }) => images),
    named && editFor(named, questionIds, warnings),
  );
  if (!session) throw questionNotFound();
  if (isOvertaken) return answerAsPerson(deps, { sessionId, answers });
  for (const answer of added) deps.server?.personAnswered(session, answer);
  const unwritten = await writeHere(deps, session, questionIds);
  return { ...(await showToPerson(deps, session)), warnings: [...warnings, ...unwritten] };
}
