import { refuseAgents } from '@askfirst/agents';
import {
  AlreadyAnsweredError,
  type Answer,
  AskfirstError,
  type InboxSession,
  type PersonAnswersResult,
  type PersonClient,
  type Question,
  rememberScope,
} from '@askfirst/protocol';
import { readTypedAnswer } from '@askfirst/sessions';
import { withAccess } from '../environment';
import { EXIT } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';
import { isPersonAtTerminal } from '../person';
import { describeAttached, personsAnswer, UNCHANGEABLE, withAttached } from '../terminal/changing';
import { describeAnswer } from '../terminal/describe';

interface Flags extends JsonFlag {
  remember?: boolean;
  replace?: boolean;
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

function alreadyAnswered({ changeable }: InboxSession, earlier: Answer): Error {
  const { questionId } = earlier;
  const advice = changeable.includes(questionId)
    ? 'To change it, add --replace'
    : `${UNCHANGEABLE} To write to the agent, use askfirst tell`;
  return new Error(
    `A person has already answered ${questionId}: ${describeAnswer(earlier)}. ${advice}`,
  );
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
  start: string,
  questionId: string,
  text: string,
  flags: Flags,
): Promise<void> {
  refuseAgents('answer');
  return withAccess(async ({ person }) => {
    const sessionId = await person.findSessionId(start);
    const session = await person.read(sessionId);
    const question = findQuestion(session, questionId);
    const { remember, replace } = flags;
    const earlier = personsAnswer(session, questionId);
    const given = { questionId, answer: readTypedAnswer(question, text), remember, replace };
    if (question.kind === 'confirm' && given.answer === 'yes') {
      if (earlier && !(replace && session.changeable.includes(questionId))) {
        throw alreadyAnswered(session, earlier);
      }
      return approve(person, session, question, flags);
    }
    const replaced = replace ? earlier : undefined;
    const answers = [replaced ? await withAttached(person, sessionId, given, replaced) : given];
    const result = await person.answer({ sessionId, answers }).catch(async (error) => {
      const [winner] = error instanceof AlreadyAnsweredError ? error.answers : [];
      throw winner ? alreadyAnswered(await person.read(sessionId), winner) : error;
    });
    const kept = replaced && describeAttached(replaced);
    if (kept) tell(`Kept ${kept}.`);
    result.warnings.forEach((warning) => tell(`Warning: ${warning}`));
    if (
      (remember || (replaced && result.remembered.includes(questionId))) &&
      result.warnings.length === 0
    )
      tell(`Remembered. ${rememberScope(question)}`);
    printRecorded(flags, result, question);
  });
}

export function decline(start: string, reason: string | undefined, flags: JsonFlag): Promise<void> {
  refuseAgents('decline');
  return withAccess(async ({ person }) => {
    const sessionId = await person.findSessionId(start);
    printResult(flags, await person.decline({ sessionId, reason }), `Declined ${sessionId}`);
  });
}
