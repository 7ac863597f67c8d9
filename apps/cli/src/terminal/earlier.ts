// The sessions that were dealt with, where the person changes an answer or tells the agent.
import type { InboxSession, PersonClient, Question } from '@askfirst/protocol';
import { headerOf, promptToChange } from './answer-session';
import type { Prompt, Prompter } from './prompter';
import { reread } from './sending';
import { pressInList } from './state/list';
import type { Tally } from './tally';
import { drawSessionList } from './view/session-list';

/** The batches that are answered in part, then the latest that are finished. */
async function listEarlier(person: PersonClient): Promise<InboxSession[]> {
  const [waiting, finished] = await Promise.all([
    person.listInbox({ limit: Number.MAX_SAFE_INTEGER }),
    person.listHistory(),
  ]);
  return [
    ...waiting.sessions.filter(({ answers }) => answers.some(({ source }) => source === 'person')),
    ...finished.sessions.filter(({ putToPerson }) => putToPerson),
  ];
}

function promptToTell(session: InboxSession, isChosen: boolean): Prompt {
  // The card is about the whole session, so its question has no id.
  const question: Question = {
    id: '',
    text: session.title,
    category: 'other',
    kind: 'text',
    options: [],
  };
  const changeable = session.questions.filter(({ id }) => session.changeable.includes(id));
  return {
    session,
    question,
    offer: { actions: ['back'], mayRemember: false, offersRecommendation: false, changeable },
    label: '»',
    header: () => headerOf(session),
    isChosen,
    leadsToEarlier: true,
  };
}

async function visit(prompter: Prompter, sessionId: string): Promise<void> {
  for (let isChosen = true; ; isChosen = false) {
    const session = await reread(prompter.person, sessionId);
    if (!session) return prompter.notice('That session is gone.');
    const ending = await prompter.ask(promptToTell(session, isChosen));
    if (typeof ending === 'string') return;
    const now = (await reread(prompter.person, sessionId)) ?? session;
    const prompt = promptToChange(now, ending.change, ['back']);
    const changed = await prompter.ask({ ...prompt, leadsToEarlier: true });
    if (changed === 'earlier' || changed === 'quit') return;
  }
}

/** Until the person goes back. Entries stay current, and none is added or moved under the pointer. */
export async function browseEarlier(prompter: Prompter, tally: Tally): Promise<void> {
  const { terminal, person } = prompter;
  let sessions = await listEarlier(person);
  let focus = 0;
  const stopFollowing = tally.afterEachCount(async () => {
    const current = new Map((await listEarlier(person)).map((one) => [one.sessionId, one]));
    sessions = sessions.map((one) => current.get(one.sessionId) ?? one);
  });
  try {
    for (;;) {
      const effect = await terminal.show({
        render: (size) => drawSessionList(sessions, focus, tally.describe(), size),
        handle(input) {
          const step = pressInList(focus, sessions.length, input);
          focus = step.focus;
          return step.effect;
        },
      });
      const chosen = sessions[focus];
      if (effect !== 'open' || !chosen) return;
      await visit(prompter, chosen.sessionId);
    }
  } finally {
    stopFollowing();
  }
}
