import { type InboxSession, type ThreadEntry, threadOf } from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { exchangesIn } from '../model/model';
import { model } from '../state/store';
import { agentOf, latestReply } from '../text/wording';
import { Age } from './card-head';
import { AnswerContent } from './given-answer';
import { Icon } from './icon';
import { Receipt } from './receipt';
import { Verbatim } from './verbatim';

function revealLast(block: ScrollLogicalPosition): void {
  document.querySelector('.thread > ol > :last-child')?.scrollIntoView({ block });
}

function captionOf(session: InboxSession, entry: ThreadEntry): string {
  if (entry.kind === 'reply') return `${agentOf(session)} replied`;
  const by = (name?: string): string => (name ? ` from ${visible(name)}` : '');
  if (entry.kind !== 'answer') return `Message${by(entry.from)}`;
  const { questions } = session;
  const number = questions.findIndex(({ id }) => id === entry.answer.questionId) + 1;
  const to = questions.length > 1 ? ` to question ${number}` : '';
  return `${entry.isReplaced ? 'Earlier answer' : 'Answer'}${to}${by(entry.answer.answeredBy)}`;
}

function Entry({ session, entry }: { session: InboxSession; entry: ThreadEntry }): VNode {
  const isReplaced = entry.kind === 'answer' && entry.isReplaced;
  return (
    <li class={isReplaced ? 'replaced' : entry.kind}>
      <p class="hint">
        {captionOf(session, entry)} · <Age timestamp={entry.at} />
      </p>
      {entry.kind === 'answer' ? (
        <AnswerContent sessionId={session.sessionId} answer={entry.answer} />
      ) : (
        <p dir="auto">
          <Verbatim text={entry.text} />
        </p>
      )}
      {isReplaced && !entry.isReceived ? (
        <span class="hint">Changed before the agent received it</span>
      ) : (
        entry.kind !== 'reply' && <Receipt isReceived={entry.isReceived} />
      )}
    </li>
  );
}

/** It comes last on the card, so that what arrives pushes no control away. */
export function Thread({ session }: { session: InboxSession }): VNode | null {
  const { remark } = model.value;
  const count = session.messages.length;
  const seen = useRef({ remark, count });
  // Only the person's own message scrolls the card.
  useLayoutEffect(() => {
    const isOwn = remark !== seen.current.remark && remark?.sentId === session.sessionId;
    if (isOwn && count > seen.current.count) revealLast('nearest');
    seen.current = { remark, count };
  }, [remark, count]);

  if (exchangesIn(session) === 0) return null;
  return (
    <section class="thread" aria-label="Thread">
      <ol>
        {threadOf(session).map((entry) => (
          <Entry
            key={entry.kind === 'answer' ? entry.answer.questionId + entry.at : entry.id}
            session={session}
            entry={entry}
          />
        ))}
      </ol>
    </section>
  );
}

/** Leads to a reply, which on a long card arrives out of sight. */
export function ReplyButton({ session }: { session: InboxSession }): VNode | null {
  if (!latestReply(session)) return null;
  return (
    <button class="button small to-reply" onClick={() => revealLast('start')}>
      <Icon name="message" />
      See reply
    </button>
  );
}
