import { DIALOG_NAMES, type InboxSession } from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { hasDraft } from '../state/drafts';
import { isListed, isSearching, listing } from '../state/listing';
import { distinctAgent, distinctProject } from '../state/origins';
import { hasMore, listed, showMore, showsResults } from '../state/rows';
import { select, selectedId, view } from '../state/selection';
import { isOpen } from '../state/sessions';
import { latestReply, plural, questionOf, summaryOf } from '../text/wording';
import { Age } from './card-head';
import { Ending, Waiting } from './row-status';
import { Search } from './search';

type Match = NonNullable<InboxSession['match']>;

function Passage({ match: { before, text, after } }: { match: Match }): VNode {
  return (
    <>
      {visible(before)}
      <mark>{visible(text)}</mark>
      {visible(after)}
    </>
  );
}

interface RowProps {
  session: InboxSession;
  match: Match | undefined;
  isFirst: boolean;
}

/** Its own signals keep each of hundreds of rows from being drawn again at every key press. */
function Row({ session, match, isFirst }: RowProps): VNode {
  const { sessionId, branch = '', open, title, questions } = session;
  const question = useMemo(() => questionOf(session), [session]);
  const topic = useMemo(() => (title === questions[0]?.text ? '' : summaryOf(session)), [session]);
  const isQuestionMatched = match && visible(match.before + match.text + match.after) === question;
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
        <span class={isQuestionMatched ? 'row-title whole' : 'row-title'} dir="auto">
          {isQuestionMatched ? <Passage match={match} /> : question}
        </span>
        {match && !isQuestionMatched && (
          <span class="row-match" dir="auto">
            <Passage match={match} />
          </span>
        )}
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

function Rows(): VNode {
  const isHistory = view.value === 'history';
  const matches = showsResults.value ? listing.value?.matches : undefined;
  return (
    <nav
      class="queue"
      aria-label={isHistory ? 'Past questions' : 'Waiting questions'}
      aria-busy={isSearching.value && !isListed.value}
    >
      <ul>
        {listed.value.map((session, position) => (
          <Row
            key={session.sessionId}
            session={session}
            match={matches?.get(session.sessionId)}
            isFirst={position === 0}
          />
        ))}
      </ul>
      {hasMore.value && (
        <button class="button quiet" onClick={showMore}>
          {isHistory ? 'Show older' : 'Show more'}
        </button>
      )}
    </nav>
  );
}

/** `strip` is the plain queue, which a narrow window lays out in one line. */
function shapeOf(): string {
  if (view.value === 'history' || isSearching.value) return 'list';
  const [first, second] = listed.value;
  if (!first) return 'strip vacant';
  return !second && first.sessionId === selectedId.value ? 'strip lone' : 'strip';
}

export function Queue(): VNode {
  return (
    <div class={`side ${shapeOf()}`}>
      <Search />
      {listed.value.length > 0 && <Rows />}
    </div>
  );
}
