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
import { type Intentions, intentionsOf, withIntentions, writeHere } from '../remembering/keeping';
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

async function planDecisions(
  deps: Dependencies,
  sessionId: string,
  given: GivenAnswer[],
): Promise<{ intentions: Intentions; warnings: string[] }> {
  const mayMatter = given.some(({ remember, replace }) => remember || replace);
  const before = mayMatter ? await deps.store.get(sessionId) : undefined;
  if (!before) return { intentions: new Map(), warnings: [] };
  return intentionsOf(deps, [before, withPersonAnswers(before, given, deps.keyName)], given);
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
  const { intentions, warnings } = await planDecisions(deps, sessionId, withoutData);
  let added: Answer[] = [];
  const change = (stored: Session): Session => {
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
  );
  if (!session) throw questionNotFound();
  for (const answer of added) deps.server?.personAnswered(session, answer);
  warnings.push(...(await writeHere(deps, session, intentions)));
  return { ...(await showToPerson(deps, session)), warnings };
}
