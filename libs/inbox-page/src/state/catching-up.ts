// Brings the queue up to date. The outline says what has changed, and only that is read.
import {
  allPages,
  type InboxList,
  type InboxOutline,
  type OutlineEntry,
  pagesOf,
} from '@askfirst/protocol';
import { batch } from '@preact/signals';
import { followedIds, isCurrent, type News } from '../model/reading';
import { backlog, callPage, history, newsOf, queue, readHistory } from './sessions';
import { dispatch, model } from './store';

/** A browser has six connections for a server, and the events and a send each need one. */
const READ_AT_ONCE = 4;

async function* readSingly(sessionIds: string[]): AsyncGenerator<News, void> {
  for (let start = 0; start < sessionIds.length; start += READ_AT_ONCE) {
    yield together(await Promise.all(sessionIds.slice(start, start + READ_AT_ONCE).map(newsOf)));
  }
}

function together(news: News[]): News {
  return {
    sessions: news.flatMap(({ sessions = [] }) => sessions),
    goneIds: news.flatMap(({ goneIds = [] }) => goneIds),
  };
}

/** An agent that is waiting gets the first card, so its session comes with the first page. */
async function* readPages(outline: OutlineEntry[]): AsyncGenerator<News, void> {
  let awaitedId = outline.find(({ waiting }) => waiting)?.sessionId;
  for await (const { sessions } of pagesOf((cursor) => callPage<InboxList>('sessions', cursor))) {
    const lacking = sessions.some(({ sessionId }) => sessionId === awaitedId)
      ? undefined
      : awaitedId;
    awaitedId = undefined;
    yield lacking ? together([{ sessions }, await newsOf(lacking)]) : { sessions };
  }
}

/**
 * Yields after each step, so that what has just changed can be read in between. It also reads
 * `otherIds`, and what the model follows, if they are not in the queue.
 */
export async function* catchUp(otherIds: string[]): AsyncGenerator<void, void> {
  const before = queue.peek().map(({ sessionId }) => sessionId);
  const outline = await allPages((cursor) => callPage<InboxOutline>('outline', cursor));
  const waitingIds = new Set(outline.map(({ sessionId }) => sessionId));
  const hasLeft = (sessionId: string): boolean => !waitingIds.has(sessionId);
  const { sessions, isLoaded } = model.peek();
  const outdatedIds = outline
    .filter((entry) => !isCurrent(sessions.get(entry.sessionId), entry))
    .map(({ sessionId }) => sessionId);
  const steps =
    outdatedIds.length > outline.length / 2 ? readPages(outline) : readSingly(outdatedIds);

  const { value: first } = await steps.next();
  const followed = new Set([...otherIds, ...followedIds(model.peek())].filter(hasLeft));
  batch(() => {
    backlog.value = isLoaded
      ? backlog.value.filter(({ sessionId }) => !hasLeft(sessionId))
      : outline;
    dispatch({ type: 'read', ...first, leftIds: before.filter(hasLeft) });
  });
  for (const rest of [readSingly([...followed]), steps]) {
    for await (const news of rest) {
      dispatch({ type: 'read', ...news });
      yield;
    }
  }
  backlog.value = [];
}

/** Being collected doesn't bring a session to the history's first page, so older rows are asked for. */
export async function catchUpOnHistory(): Promise<void> {
  const newest = new Set((await readHistory()).map(({ sessionId }) => sessionId));
  const olderIds = history
    .peek()
    .filter(({ sessionId, collected }) => !collected && !newest.has(sessionId))
    .map(({ sessionId }) => sessionId);
  for await (const news of readSingly(olderIds)) dispatch({ type: 'read', ...news });
}
