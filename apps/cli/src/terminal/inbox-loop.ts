import type { InboxSession } from '@askfirst/protocol';
import type { Sessions } from '@askfirst/sessions';
import { plural } from '../output';
import { answerSession } from './answer-session';
import { paint } from './style';
import { Terminal, type View } from './terminal';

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

/** Shows every agent's questions, oldest first, until Ctrl+C. */
export async function runInbox(sessions: Sessions): Promise<void> {
  const terminal = new Terminal();
  const postponed = new Set<string>();
  const known = new Set<string>();
  let changed = new AbortController();

  const ringFor = (waiting: InboxSession[]): void => {
    const news = waiting.filter(({ sessionId }) => !known.has(sessionId));
    news.forEach(({ sessionId }) => known.add(sessionId));
    if (news.length > 0) terminal.ring();
  };
  const stopWatching = sessions.watch(() => changed.abort());

  try {
    while (!terminal.interrupted.aborted) {
      changed = new AbortController();
      const waiting = await sessions.listInbox();
      ringFor(waiting);
      const next = waiting.find(({ sessionId }) => !postponed.has(sessionId));
      if (!next) {
        if (await terminal.show(idleView(waiting.length), changed.signal)) postponed.clear();
      } else if (!(await answerSession(terminal, sessions, next, { mayPostpone: true }))) {
        postponed.add(next.sessionId);
      }
    }
  } finally {
    stopWatching();
    terminal.close();
  }
}
