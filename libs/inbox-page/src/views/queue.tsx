import { DIALOG_NAMES, type InboxSession } from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { hasDraft } from '../state/drafts';
import { flash } from '../state/notices';
import { distinctAgent, distinctProject } from '../state/origins';
import { listed, select, selectedId, view } from '../state/selection';
import { explain } from '../state/server';
import { historyCursor, isOpen, readHistory } from '../state/sessions';
import { latestReply, plural, questionOf, summaryOf } from '../text/wording';
import { Age } from './card-head';
import { Ending, Waiting } from './row-status';

/** Its own signals keep each of hundreds of rows from being drawn again at every key press. */
function Row({ session, isFirst }: { session: InboxSession; isFirst: boolean }): VNode {
  const { sessionId, branch = '', open, title, questions } = session;
  const question = useMemo(() => questionOf(session), [session]);
  const topic = useMemo(() => (title === questions[0]?.text ? '' : summaryOf(session)), [session]);
  const isSelected = useComputed(() => selectedId.value === sessionId).value;
  const isDrafted = useComputed(() => hasDraft(sessionId)).value;
  const button = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    if (!isSelected) return;
    if (document.activeElement?.matches('.row')) button.current?.focus();
    button.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isSelected]);

  const choose = (): void => {
    // The card takes the focus once nothing holds it.
    button.current?.blur();
    select(sessionId);
  };
  return (
    <li>
      <button
        class="row"
        ref={button}
        aria-current={isSelected}
        tabIndex={isSelected || isFirst ? 0 : -1}
        onClick={choose}
      >
        <span class="row-top">
          <strong>{distinctProject(session)}</strong>
          {session.dialog && <span class="tag kind">{DIALOG_NAMES[session.dialog]}</span>}
          {isOpen(session) && <Waiting session={session} />}
          <Age timestamp={isOpen(session) ? session.createdAt : session.lastUpdated} />
        </span>
        {topic && (
          <span class="row-topic" dir="auto">
            {topic}
          </span>
        )}
        <span class="row-title" dir="auto">
          {question}
        </span>
        <span class="row-foot">
          <span>{[distinctAgent(session), visible(branch)].filter(Boolean).join(' · ')}</span>
          {isDrafted && <span class="tag">Draft</span>}
          {open.length > 1 && <span class="tag">{plural(open.length, 'question')}</span>}
          {latestReply(session) && <span class="tag live">Replied</span>}
          {isOpen(session) && !session.collected && (
            <span class="tag due">{session.uncollected} not collected</span>
          )}
          {!isOpen(session) && <Ending session={session} />}
        </span>
      </button>
    </li>
  );
}

export function Queue(): VNode {
  const isHistory = view.value === 'history';
  const cursor = historyCursor.value;
  const isLone = useComputed(
    () => listed.value.length === 1 && listed.value[0]?.sessionId === selectedId.value,
  ).value;
  return (
    <nav
      class={`queue ${view.value} ${isLone ? 'lone' : ''}`}
      aria-label={isHistory ? 'Past questions' : 'Waiting questions'}
    >
      <ul>
        {listed.value.map((session, position) => (
          <Row key={session.sessionId} session={session} isFirst={position === 0} />
        ))}
      </ul>
      {isHistory && cursor && (
        <button
          class="button quiet"
          onClick={() => void readHistory(cursor).catch((error: unknown) => flash(explain(error)))}
        >
          Show older
        </button>
      )}
    </nav>
  );
}
