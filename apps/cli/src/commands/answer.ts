import { refuseAgents } from '@askfirst/agents';
import {
  AlreadyAnsweredError,
  AskfirstError,
  type InboxSession,
  type PersonAnswersResult,
  type PersonClient,
  type Question,
  rememberScope,
} from '@askfirst/protocol';
import { readTypedAnswer } from '@askfirst/sessions';
import { withRuntime } from '../environment';
import { EXIT } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';
import { isPersonAtTerminal } from '../person';
import { describeAnswer } from '../terminal/describe';

interface Flags extends JsonFlag {
  remember?: boolean;
}

function findQuestion({ questions }: InboxSession, questionId: string): Question {
  const question = questions.find(({ id }) => id === questionId);
  if (question) return question;
  const ids = questions.map(({ id }) => id).join(', ');
  throw new AskfirstError('not_found', `Question ${questionId} not found; the session has ${ids}`);
}

function printRecorded(flags: Flags, result: PersonAnswersResult, { id }: Question): void {
  const recorded = result.answers.find(({ questionId }) => questionId === id);
  const text = recorded
    ? `Recorded for ${id}: ${describeAnswer(recorded)}`
    : `Declined ${result.sessionId}`;
  printResult(flags, result, text);
}

/** A yes on a command line was typed without the request in view, so it is asked for again. */
async function approve(
  person: PersonClient,
  session: InboxSession,
  question: Question,
  flags: Flags,
): Promise<void> {
  if (!isPersonAtTerminal()) {
    throw new AskfirstError(
      'person_only',
      'Not approved: an approval needs a terminal, which shows it to the person first. ' +
        "A script approves through POST /inbox/answers, with a person's key",
    );
  }
  const [{ Terminal }, { answerQuestion }] = await Promise.all([
    import('../terminal/terminal'),
    import('../terminal/answer-session'),
  ]);
  const terminal = new Terminal();
  terminal.print('This is an approval. Read it, then choose.');
  const asking = answerQuestion(terminal, person, session, question);
  if (await asking.finally(() => terminal.close())) {
    const now = await person.read(session.sessionId);
    return printRecorded(flags, { ...now, warnings: [] }, question);
  }
  tell('Nothing was recorded.');
  process.exitCode = terminal.interrupted.aborted ? EXIT.interrupted : EXIT.failure;
}

export function answer(
  sessionId: string,
  questionId: string,
  text: string,
  flags: Flags,
): Promise<void> {
  refuseAgents('answer');
  return withRuntime(async ({ person }) => {
    const session = await person.read(sessionId);
    const question = findQuestion(session, questionId);
    const given = { questionId, answer: readTypedAnswer(question, text), remember: flags.remember };
    if (question.kind === 'confirm' && given.answer === 'yes') {
      return approve(person, session, question, flags);
    }
    const result = await person.answer({ sessionId, answers: [given] }).catch((error) => {
      if (!(error instanceof AlreadyAnsweredError)) throw error;
      throw new Error(`${error.message}: ${error.answers.map(describeAnswer).join('; ')}`);
    });
    result.warnings.forEach((warning) => tell(`Warning: ${warning}`));
    if (flags.remember && result.warnings.length === 0)
      tell(`Remembered. ${rememberScope(question)}`);
    printRecorded(flags, result, question);
  });
}

export function decline(
  sessionId: string,
  reason: string | undefined,
  flags: JsonFlag,
): Promise<void> {
  refuseAgents('decline');
  return withRuntime(async ({ person }) => {
    printResult(flags, await person.decline({ sessionId, reason }), `Declined ${sessionId}`);
  });
}
