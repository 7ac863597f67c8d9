import type { VNode } from 'preact';
import { announcement } from '../state/attention';
import { flashed, warnings } from '../state/notices';
import { isLocal, isOffline, offlineCause } from '../state/server';
import { isStorageFailing } from '../state/storage';
import { IconButton } from './icon';
import { Leftovers } from './leftovers';
import { UncollectedNotice } from './uncollected-notice';
import { Verbatim } from './verbatim';

export function Notices(): VNode {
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
      <UncollectedNotice />
      {flashed.value && (
        <p class="flash">
          <Verbatim text={flashed.value} />
        </p>
      )}
      <p class="unseen">{announcement.value}</p>
    </div>
  );
}
