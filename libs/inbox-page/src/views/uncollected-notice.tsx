import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasBegun } from '../model/model';
import { selected, selectedId } from '../state/selection';
import { isOpen } from '../state/sessions';
import { model } from '../state/store';
import { sentIds, stopFollowing, uncollected } from '../state/uncollected';
import { fetchLine, projectOf } from '../text/wording';
import { CopyButton } from './copy-button';
import { IconButton } from './icon';

/** Counts what was sent from here and has not reached its agent. */
export function UncollectedNotice(): VNode | null {
  const late = uncollected.value;
  // A closed card says this of itself.
  const isDue = late.some((session) => session !== selected.value || isOpen(session));
  const box = useRef<HTMLDivElement>(null);
  // While the person is at work on a card, the notice keeps its room, or that card would jump.
  const [room, setRoom] = useState<{ cardId?: string; height?: string }>();
  const isAtWork = hasBegun(model.value);
  const cardId = selectedId.value;
  const minHeight = isAtWork && room?.cardId === cardId ? room?.height : undefined;
  useLayoutEffect(() => {
    const height = box.current ? `${box.current.getBoundingClientRect().height}px` : undefined;
    setRoom(isAtWork ? { cardId, height } : undefined);
  }, [isAtWork, cardId, late, isDue]);
  if (!isDue && minHeight === undefined) return null;

  const count = late.reduce((sum, session) => sum + session.uncollected, 0);
  const projects = [...new Set(late.map(projectOf))];
  const place = projects.length > 2 ? `${projects.length} projects` : projects.join(' and ');
  const dismiss = (): void => {
    setRoom(undefined);
    stopFollowing(sentIds.value);
  };
  return (
    <div class={count === 0 ? 'notice spent' : 'notice'} ref={box} style={{ minHeight }}>
      {count === 0 ? (
        <p>Nothing that you sent is left to collect.</p>
      ) : (
        <>
          <p>
            <strong>Kept for the agent</strong>
            {late.every(({ project }) => project) && ` in ${place}`}: {count} not collected yet.
          </p>
          <CopyButton text={late.map(fetchLine).join('\n')} label="Copy line for the agent" />
        </>
      )}
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
