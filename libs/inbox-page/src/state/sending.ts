// Carries the model's posts to the server, and their outcomes back.
import { commentsText, type InboxSession, type PersonAnswersResult } from '@askfirst/protocol';
import { computed, effect, untracked } from '@preact/signals';
import type { Post } from '../model/draft';
import type { Failure } from '../model/outcomes';
import { encodeImage, UnusableImage } from './images';
import { flash, warnings } from './notices';
import { call, explain, isOffline, Refusal } from './server';
import { newsOf, readOne } from './sessions';
import { dispatch, model } from './store';
import { stopFollowing } from './uncollected';

async function postAnswers(sessionId: string, post: Post): Promise<InboxSession> {
  const answers = await Promise.all(
    post.answers.map(async ({ answer, from }) => ({
      ...answer,
      images: await Promise.all(from.imageIds.map(encodeImage)),
    })),
  );
  const { warnings: remarks, ...session } = await call<PersonAnswersResult>('answers', {
    body: { sessionId, answers },
  });
  warnings.value = [...warnings.peek(), ...remarks];
  return session;
}

async function postAll(sessionId: string, post: Post): Promise<InboxSession> {
  if (post.message) {
    const { id, text: typed, comments = [] } = post.message;
    const text = [typed, commentsText(comments)].filter(Boolean).join('\n\n');
    return call('messages', { body: { sessionId, id, text } });
  }
  if (!post.decline) return postAnswers(sessionId, post);
  if (post.answers.length > 0) await postAnswers(sessionId, post);
  return call('decline', { body: { sessionId, ...post.decline } });
}

function failureOf(error: unknown, mayHaveArrived: boolean): Failure {
  if (error instanceof UnusableImage) return { cause: error.message, fate: 'refused' };
  const isRefused = error instanceof Refusal && error.status < 500;
  return {
    cause: explain(error),
    fate: isRefused ? 'refused' : mayHaveArrived ? 'unknown' : 'lost',
  };
}

async function deliver(sessionId: string, post: Post): Promise<void> {
  const wasOnline = !isOffline.peek();
  try {
    dispatch({ type: 'posted', sessionId, news: { sessions: [await postAll(sessionId, post)] } });
  } catch (error) {
    // The session tells whether the post arrived all the same, or who came first.
    const news = await newsOf(sessionId).catch(() => undefined);
    const failure = failureOf(error, wasOnline && !news);
    dispatch({ type: 'posted', sessionId, news: news ?? {}, failure });
  }
  // Its changes were held back meanwhile.
  await readOne(sessionId).catch(() => undefined);
}

export function startSending(): void {
  const sending = computed(() => model.value.sending);
  const started = new WeakSet<Post>();
  effect(() => {
    for (const [sessionId, post] of sending.value) {
      if (!started.has(post)) untracked(() => void deliver(sessionId, post));
      started.add(post);
    }
  });
}

export async function setPaused({ sessionId }: InboxSession, paused: boolean): Promise<void> {
  try {
    const session = await call<InboxSession>('pause', { body: { sessionId, paused } });
    dispatch({ type: 'read', sessions: [session] });
  } catch (error) {
    flash(explain(error));
  }
}

export async function deleteSession({ sessionId }: InboxSession): Promise<void> {
  try {
    await call(`sessions/${sessionId}`, { method: 'DELETE' });
    dispatch({ type: 'deleted', sessionId });
    stopFollowing([sessionId]);
    flash('Deleted');
  } catch (error) {
    dispatch({ type: 'report', sessionId, problem: { text: `Not deleted. ${explain(error)}` } });
  }
}
