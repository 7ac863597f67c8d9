import type { Answer } from './answer';
import type { InboxSession } from './inbox';

/** `isReceived` is whether the agent has had it. */
export type ThreadEntry = { at: string; isReceived: boolean } & (
  | { kind: 'answer'; answer: Answer; isReplaced: boolean }
  | { kind: 'message' | 'reply'; id: string; text: string; from?: string }
);

/** What a person and an agent have said in a session since it was asked, in order. */
export function threadOf({ answers, replaced, messages, unreceived }: InboxSession): ThreadEntry[] {
  const entries: ThreadEntry[] = [
    ...replaced.map(({ isReceived, ...answer }) => ({
      kind: 'answer' as const,
      at: answer.answeredAt,
      answer,
      isReplaced: true,
      isReceived,
    })),
    ...answers
      .filter(({ source }) => source === 'person')
      .map((answer) => ({
        kind: 'answer' as const,
        at: answer.answeredAt,
        answer,
        isReplaced: false,
        isReceived: !unreceived.includes(answer.questionId),
      })),
    ...messages.map(({ isReply, sentAt, ...message }) => ({
      kind: isReply ? ('reply' as const) : ('message' as const),
      at: sentAt,
      ...message,
    })),
  ];
  return entries.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}
