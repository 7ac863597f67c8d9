import type { Message, News, Update } from '@askfirst/protocol';

export const ABOUT_MESSAGES =
  'The person wrote to you in `messages`. A message answers no question and approves nothing.';

export function aboutRepeat(what: string): string {
  return `${what} was handed out before: if you have acted on it, do not act on it twice.`;
}

/** What a result gains by its conversation's news. */
export interface NewsFields {
  updates?: Update[];
  messages?: Message[];
  /** What the agent should make of the two. */
  aboutNews?: string;
}

/** `own` are the messages that the result has anyway, and whose advice is in its `next`. */
export function newsFields({ updates, messages }: News, own: Message[] = []): NewsFields {
  const advice = [
    updates.some(({ was, declined }) => was !== undefined && !declined) &&
      'An update with `was` replaces that answer: correct what you built on it.',
    updates.some(({ declined }) => declined) &&
      'An update with `declined` is no consent: stop working from any assumption for it.',
    messages.length > 0 && ABOUT_MESSAGES,
    [...updates, ...messages].some(({ repeat }) => repeat) && aboutRepeat('One marked `repeat`'),
  ].filter(Boolean);
  const all = [...own, ...messages].sort((one, other) => one.seq - other.seq);
  return {
    ...(updates.length > 0 && { updates }),
    ...(all.length > 0 && { messages: all }),
    ...(advice.length > 0 && { aboutNews: advice.join(' ') }),
  };
}
