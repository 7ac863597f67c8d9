import { AlreadyAnsweredError, AskfirstError, rememberScope } from '@askfirst/protocol';
import { readTypedAnswer } from '@askfirst/sessions';
import { withRuntime } from '../environment';
import { type JsonFlag, printResult, tell } from '../output';
import { describeAnswer } from '../terminal/describe';

export function answer(
  sessionId: string,
  questionId: string,
  text: string,
  flags: JsonFlag & { remember?: boolean },
): Promise<void> {
  return withRuntime(async ({ sessions }) => {
    const { questions } = await sessions.readInboxSession(sessionId);
    const question = questions.find(({ id }) => id === questionId);
    if (!question) {
      const ids = questions.map(({ id }) => id).join(', ');
      throw new AskfirstError(
        'not_found',
        `Question ${questionId} not found; the session has ${ids}`,
      );
    }
    const given = { questionId, answer: readTypedAnswer(question, text), remember: flags.remember };
    const result = await sessions.answerAsPerson({ sessionId, answers: [given] }).catch((error) => {
      if (!(error instanceof AlreadyAnsweredError)) throw error;
      throw new Error(`${error.message}: ${error.answers.map(describeAnswer).join('; ')}`);
    });
    result.warnings.forEach((warning) => tell(`Warning: ${warning}`));
    if (flags.remember && result.warnings.length === 0)
      tell(`Remembered. ${rememberScope(question)}`);
    const recorded = result.answers.filter((one) => one.questionId === questionId);
    printResult(
      flags,
      result,
      `Recorded for ${questionId}: ${recorded.map(describeAnswer).join('')}`,
    );
  });
}

export function decline(
  sessionId: string,
  reason: string | undefined,
  flags: JsonFlag,
): Promise<void> {
  return withRuntime(async ({ sessions }) => {
    printResult(flags, await sessions.decline({ sessionId, reason }), `Declined ${sessionId}`);
  });
}
