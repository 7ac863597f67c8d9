import {
  AskfirstError,
  type InboxSession,
  isBlank,
  messageOf,
  type Question,
} from '@askfirst/protocol';
import type { Sessions } from '@askfirst/sessions';
import { describeAnswer, describeOrigin } from './describe';
import { renderMarkdown } from './markdown';
import { printNotice, printQuestion, recordAnswer } from './prompting';
import { type Action, QuestionView, type Reply } from './question-view';
import { paint } from './style';
import type { Terminal } from './terminal';

interface Options {
  mayPostpone: boolean;
}

/** The session as it is now, or undefined if it has expired. */
async function reread(
  sessions: Sessions,
  { sessionId }: InboxSession,
): Promise<InboxSession | undefined> {
  try {
    return await sessions.readInboxSession(sessionId);
  } catch (error) {
    if (error instanceof AskfirstError && error.code === 'not_found') return undefined;
    throw error;
  }
}

function whyClosed(session: InboxSession | undefined, { id }: Question): string {
  const answer = session?.answers.find((one) => one.questionId === id && one.source !== 'assumed');
  if (answer) return `Answered elsewhere: ${describeAnswer(answer)}`;
  return session?.status === 'withdrawn'
    ? 'The agent withdrew this.'
    : 'This was closed elsewhere.';
}

/** Shows the view until the person replies, or the question is closed elsewhere. */
async function replyTo(
  terminal: Terminal,
  sessions: Sessions,
  session: InboxSession,
  question: Question,
  view: QuestionView,
): Promise<Reply | 'closed' | undefined> {
  const closed = new AbortController();
  const dropIfClosed = (): void =>
    void reread(sessions, session).then(
      (now) => now?.open.includes(question.id) || closed.abort(whyClosed(now, question)),
      () => undefined,
    );
  const stopWatching = sessions.watch(dropIfClosed, session.sessionId);
  dropIfClosed();
  const reply = await terminal.show(view, closed.signal).finally(stopWatching);
  if (reply) return reply;
  if (closed.signal.aborted) printNotice(terminal, String(closed.signal.reason));
  if (!isBlank(view.draft)) printNotice(terminal, `You had typed: ${view.draft}`);
  return closed.signal.aborted ? 'closed' : undefined;
}

/** Resolves to whether to go on with the session's other questions. */
async function answerQuestion(
  terminal: Terminal,
  sessions: Sessions,
  session: InboxSession,
  question: Question,
  { mayPostpone }: Options,
): Promise<boolean> {
  const { sessionId, questions, acceptsBlank, rememberable } = session;
  const position = questions.findIndex(({ id }) => id === question.id) + 1;
  printQuestion(
    terminal,
    session,
    question,
    questions.length > 1 ? `${position}/${questions.length}` : '?',
  );
  const actions: (Action | false)[] = [
    acceptsBlank && 'blank',
    'delegate',
    'skip',
    mayPostpone && 'postpone',
    'decline',
  ];
  const view = new QuestionView(question, {
    actions: actions.filter((action) => action !== false),
    mayRemember: rememberable.includes(question.id),
    preselects: false,
  });

  for (;;) {
    const reply = await replyTo(terminal, sessions, session, question, view);
    if (reply === undefined || reply === 'closed') return reply === 'closed';
    if ('answer' in reply) {
      if (await recordAnswer(terminal, sessions, sessionId, reply.answer)) return true;
    } else if (reply.action === 'decline') {
      const notice = await sessions
        .decline({ sessionId, reason: reply.reason })
        .then(() => 'Declined.', messageOf);
      printNotice(terminal, notice);
      return true;
    } else return false;
  }
}

/** Asks a session's open questions. Resolves to false if the person left some for later. */
export async function answerSession(
  terminal: Terminal,
  sessions: Sessions,
  first: InboxSession,
  options: Options,
): Promise<boolean> {
  terminal.print(
    `\n${paint('inverse', ` ${describeOrigin(first)} `)} ${paint('dim', first.sessionId)}`,
  );
  if (first.title !== first.questions[0]?.text) terminal.print(renderMarkdown(first.title));
  for (
    let session: InboxSession | undefined = first;
    session;
    session = await reread(sessions, first)
  ) {
    const { questions, open } = session;
    const question = questions.find(({ id }) => open.includes(id));
    if (!question) break;
    if (!(await answerQuestion(terminal, sessions, session, question, options))) return false;
  }
  return true;
}
