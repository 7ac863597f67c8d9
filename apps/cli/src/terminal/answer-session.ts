import type { InboxSession, PersonClient, Question } from '@askfirst/protocol';
import { describeOrigin } from './describe';
import { renderMarkdown } from './markdown';
import { type Prompt, Prompter } from './prompter';
import { reread } from './sending';
import type { Action } from './state/form';
import { paint } from './style';
import type { Terminal } from './terminal';

/** The inbox that a session is shown in. */
interface Queue {
  countWaiting(): number;
  isChosen: boolean;
}

function promptFor(session: InboxSession, question: Question, queue?: Queue): Prompt {
  const { sessionId, title, questions, acceptsBlank, rememberable } = session;
  const actions: (Action | false)[] = [
    acceptsBlank && 'blank',
    'delegate',
    'skip',
    queue !== undefined && 'postpone',
    'decline',
  ];
  const origin = paint('inverse', ` ${describeOrigin(session)} `);
  return {
    session,
    question,
    offer: {
      actions: actions.filter((action) => action !== false),
      mayRemember: rememberable.includes(question.id),
      offersRecommendation: false,
    },
    label: questions.length > 1 ? `${questions.indexOf(question) + 1}/${questions.length}` : '?',
    preface: title === questions[0]?.text ? undefined : renderMarkdown(title),
    header: () =>
      [origin, queue && `${queue.countWaiting()} waiting`, paint('dim', sessionId)]
        .filter(Boolean)
        .join(' '),
    isChosen: queue?.isChosen,
  };
}

/** Asks a session's open questions. Resolves to false if the person left some for later. */
export async function askOpenQuestions(
  prompter: Prompter,
  first: InboxSession,
  queue?: Queue,
): Promise<boolean> {
  for (let session: InboxSession | undefined = first; session;) {
    const { questions, open }: InboxSession = session;
    const question = questions.find(({ id }) => open.includes(id));
    if (!question) break;
    const ending = await prompter.ask(promptFor(session, question, queue));
    if (ending === 'postpone' || ending === 'quit') return false;
    session = await reread(prompter.person, first.sessionId);
  }
  return true;
}

/** Asks one question, outside the inbox. Resolves to whether the person replied to it here. */
export async function answerQuestion(
  terminal: Terminal,
  person: PersonClient,
  session: InboxSession,
  question: Question,
): Promise<boolean> {
  const prompter = new Prompter(terminal, person);
  const asking = prompter.ask(promptFor(session, question));
  return (await asking.finally(() => prompter.handBackDrafts())) === 'sent';
}

/** Asks one session's questions, outside the inbox. */
export async function answerSession(
  terminal: Terminal,
  person: PersonClient,
  session: InboxSession,
): Promise<void> {
  const prompter = new Prompter(terminal, person);
  await askOpenQuestions(prompter, session).finally(() => prompter.handBackDrafts());
}
