import type { InboxSession, PersonClient } from '@askfirst/protocol';
import { plural } from '../output';
import { askOpenQuestions } from './answer-session';
import { browseEarlier } from './earlier';
import { Prompter } from './prompter';
import { reread } from './sending';
import { paint } from './style';
import { Tally } from './tally';
import { Terminal, type View } from './terminal';

function wayToEarlier(tally: Tally): string {
  const uncollected = tally.describeUncollected();
  const way = paint('dim', 'Ctrl+O changes an earlier answer, or tells an agent');
  return uncollected ? `${paint('yellow', uncollected)} · ${way}` : way;
}

function idleView(postponedCount: number, tally: Tally): View<'again' | 'earlier'> {
  const postponed =
    postponedCount > 0
      ? ` · Enter shows the ${plural(postponedCount, 'session')} left for later`
      : '';
  return {
    render: () =>
      `${paint('dim', `\nWaiting for questions${postponed} · Ctrl+C quits`)}\n${wayToEarlier(tally)}`,
    handle(input) {
      if (!('key' in input)) return undefined;
      if (input.key === 'earlier') return 'earlier';
      return input.key === 'enter' ? 'again' : undefined;
    },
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
  const tally = new Tally(person, terminal);
  const postponed = new Set<string>();
  let changed = new AbortController();
  const stopWatching = person.watch(() => {
    changed.abort();
    tally.countSoon();
  });

  async function showNext(isChosen: boolean): Promise<string | undefined> {
    changed = new AbortController();
    const waiting = await tally.count();
    const drafted = waiting.filter((id) => prompter.hasDraftFor(id));
    prompter.handBackDrafts(await readEach(person, drafted));
    const nextId = waiting.find((sessionId) => !postponed.has(sessionId));
    if (nextId === undefined) return terminal.show(idleView(waiting.length, tally), changed.signal);
    const next = await reread(person, nextId);
    if (!next) return undefined;
    const ending = await askOpenQuestions(prompter, next, {
      describeWaiting: () => tally.describeWaiting(),
      footer: () => wayToEarlier(tally),
      isChosen,
    });
    if (ending === 'postpone') postponed.add(nextId);
    return ending;
  }

  try {
    for (let ending: string | undefined; !terminal.interrupted.aborted;) {
      ending = await showNext(ending === 'again');
      if (ending === 'again') postponed.clear();
      if (ending === 'earlier') await browseEarlier(prompter, tally);
    }
  } finally {
    stopWatching();
    prompter.handBackDrafts();
    terminal.close();
  }
}
