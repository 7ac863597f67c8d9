import {
  answerText,
  areBareSkips,
  type InboxSession,
  isHeldDialog,
  type PersonClient,
  type Question,
} from '@askfirst/protocol';
import { describeAttached, personsAnswer } from './changing';
import { describeOrigin } from './describe';
import { renderMarkdown } from './markdown';
import { type Prompt, Prompter } from './prompter';
import { reread } from './sending';
import type { Action } from './state/form';
import { paint } from './style';
import type { Terminal } from './terminal';

/** The inbox that a session is shown in. */
interface Queue {
  describeWaiting(): string;
  footer(): string;
  isChosen: boolean;
}

export function headerOf(session: InboxSession, queue?: Queue): string {
  const origin = paint('inverse', ` ${describeOrigin(session)} `);
  return [origin, queue?.describeWaiting(), paint('dim', session.sessionId)]
    .filter(Boolean)
    .join(' ');
}

function promptFor(
  session: InboxSession,
  question: Question,
  queue?: Queue,
  offersAskBack = queue !== undefined,
): Prompt {
  const { title, questions, open, answers, acceptsBlank, rememberable } = session;
  const isHeld = isHeldDialog(session);
  const actions: (Action | false)[] = [
    offersAskBack && 'askBack',
    session.putToPerson && 'comment',
    acceptsBlank && 'blank',
    'delegate',
    'skip',
    queue !== undefined && 'postpone',
    'decline',
  ];
  const position = questions.findIndex(({ id }) => id === question.id);
  return {
    session,
    question,
    offer: {
      actions: actions.filter((action) => action !== false),
      mayRemember: rememberable.includes(question.id),
      offersRecommendation: false,
      isHeld,
      // In a batch, it takes the last of its skips.
      handsBack: isHeld && open.length === 1 && areBareSkips(answers),
    },
    label: questions.length > 1 ? `${position + 1}/${questions.length}` : '?',
    preface: title === questions[0]?.text ? undefined : renderMarkdown(title),
    header: () => headerOf(session, queue),
    footer: queue?.footer,
    isChosen: queue?.isChosen,
    leadsToEarlier: queue !== undefined,
  };
}

/** The card that changes a person's answer, with `more` beside the ways to answer. */
export function promptToChange(session: InboxSession, question: Question, more: Action[]): Prompt {
  const prompt = promptFor(session, question);
  const answer = personsAnswer(session, question.id);
  const words = question.kind === 'text' && answer?.answer ? answerText(answer.answer) : undefined;
  const earlier = {
    words,
    attached: answer ? describeAttached(answer) : '',
    isRemembered: session.remembered.includes(question.id),
  };
  const actions = [...prompt.offer.actions.filter((action) => action !== 'decline'), ...more];
  const remark = `This changes your answer${words ? ' · Ctrl+Y inserts the earlier one' : ''}`;
  return {
    ...prompt,
    offer: { ...prompt.offer, actions, earlier },
    footer: () => paint('yellow', remark),
    isChosen: true,
  };
}

/** Asks a session's open questions. Resolves to how the person left them, if they did. */
export async function askOpenQuestions(
  prompter: Prompter,
  first: InboxSession,
  queue?: Queue,
): Promise<'postpone' | 'earlier' | 'quit' | undefined> {
  for (let session: InboxSession | undefined = first; session;) {
    const { questions, open }: InboxSession = session;
    const question = questions.find(({ id }) => open.includes(id));
    if (!question) break;
    const ending = await prompter.ask(promptFor(session, question, queue));
    if (ending === 'postpone' || ending === 'earlier' || ending === 'quit') return ending;
    session = await reread(prompter.person, first.sessionId);
  }
  return undefined;
}

/** Asks one question outside the inbox, anew if it has an answer. Resolves to whether the person replied to it here. */
export async function answerQuestion(
  terminal: Terminal,
  person: PersonClient,
  session: InboxSession,
  question: Question,
): Promise<boolean> {
  const prompter = new Prompter(terminal, person);
  const isChange = personsAnswer(session, question.id) !== undefined;
  const asking = prompter.ask(
    isChange
      ? promptToChange(session, question, [])
      : promptFor(session, question, undefined, true),
  );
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
