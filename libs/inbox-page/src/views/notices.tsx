import type { VNode } from 'preact';
import { announcement } from '../state/attention';
import { flashed, lastSentId, uncollected, warnings } from '../state/notices';
import { selected } from '../state/selection';
import { isLocal, isOffline, offlineCause } from '../state/server';
import { isStorageFailing } from '../state/storage';
import { fetchLine, projectOf } from '../text/wording';
import { CopyButton } from './copy-button';
import { IconButton } from './icon';
import { Leftovers } from './leftovers';
import { Verbatim } from './verbatim';

export function Notices(): VNode {
  const late = uncollected.value;
  return (
    <div class="notices" role="status">
      {isOffline.value && (
        <div class="notice warning">
          <p>
            <strong>Offline.</strong> {offlineCause.value} What you type is kept.{' '}
            {isLocal ? (
              <>
                To reconnect now, run <code>askfirst inbox --web</code>
              </>
            ) : (
              'Trying to reconnect…'
            )}
          </p>
        </div>
      )}
      {isStorageFailing.value && (
        <div class="notice warning">
          <p>The browser cannot store drafts. Keep this page open until you have sent yours.</p>
        </div>
      )}
      {warnings.value.length > 0 && (
        <div class="notice warning">
          <p>
            <Verbatim text={warnings.value.join(' ')} />
          </p>
          <IconButton icon="close" label="Dismiss warning" onClick={() => (warnings.value = [])} />
        </div>
      )}
      <Leftovers />
      {late && late !== selected.value && (
        <div class="notice">
          <p>
            <strong>Kept for the agent</strong> in {projectOf(late)}, which has not collected it
            yet.
          </p>
          <CopyButton text={fetchLine(late)} label="Copy line for the agent" />
          <IconButton icon="close" label="Dismiss" onClick={() => (lastSentId.value = undefined)} />
        </div>
      )}
      {flashed.value && (
        <p class="flash">
          <Verbatim text={flashed.value} />
        </p>
      )}
      <p class="unseen">{announcement.value}</p>
    </div>
  );
}
