import { allPages, type InboxSession, type PersonClient } from '@askfirst/protocol';
import { plural } from '../output';
import { askOpenQuestions } from './answer-session';
import { Prompter } from './prompter';
import { reread } from './sending';
import { paint } from './style';
import { Terminal, type View } from './terminal';

/** A burst of changes is counted once. */
const RECOUNT_MS = 200;

function idleView(postponedCount: number): View<'again'> {
  const postponed =
    postponedCount > 0
      ? ` · Enter shows the ${plural(postponedCount, 'session')} left for later`
      : '';
  return {
    render: () => paint('dim', `\nWaiting for questions${postponed} · Ctrl+C quits`),
    handle: (input) => ('key' in input && input.key === 'enter' ? 'again' : undefined),
  };
}

async function readEach(person: PersonClient, sessionIds: string[]): Promise<InboxSession[]> {
  const read = await Promise.all(sessionIds.map((sessionId) => reread(person, sessionId)));
  return read.filter((session) => session !== undefined);
}

/** Shows every agent's questions, oldest first, until Ctrl+C. */
export async function runInbox(person: PersonClient): Promise<void> {
  const terminal = new Terminal();
  const prompter = new Prompter(terminal, person);
  const postponed = new Set<string>();
  let known = new Set<string>();
  let changed = new AbortController();
  let isRecountDue = false;

  const list = async (): Promise<string[]> => {
    const outline = await allPages((cursor) => person.outlineInbox({ cursor }));
    const waiting = outline.map(({ sessionId }) => sessionId);
    if (waiting.some((sessionId) => !known.has(sessionId))) terminal.ring();
    known = new Set(waiting);
    terminal.redraw();
    return waiting;
  };
  const recount = (): void => {
    isRecountDue = false;
    // The loop reports a store that fails, once the person is done with their card.
    list().catch(() => undefined);
  };
  const stopWatching = person.watch(() => {
    changed.abort();
    if (!isRecountDue) setTimeout(recount, RECOUNT_MS).unref();
    isRecountDue = true;
  });

  try {
    for (let isChosen = false; !terminal.interrupted.aborted;) {
      changed = new AbortController();
      const waiting = await list();
      prompter.handBackDrafts(
        await readEach(
          person,
          waiting.filter((id) => prompter.hasDraftFor(id)),
        ),
      );
      const nextId = waiting.find((sessionId) => !postponed.has(sessionId));
      const next = nextId === undefined ? undefined : await reread(person, nextId);
      if (next) {
        const queue = { countWaiting: () => known.size, isChosen };
        if (!(await askOpenQuestions(prompter, next, queue))) postponed.add(next.sessionId);
      }
      isChosen =
        nextId === undefined &&
        (await terminal.show(idleView(waiting.length), changed.signal)) === 'again';
      if (isChosen) postponed.clear();
    }
  } finally {
    stopWatching();
    prompter.handBackDrafts();
    terminal.close();
  }
}
