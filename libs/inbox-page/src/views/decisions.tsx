import type { DecisionList, InboxSession, ListedDecision } from '@askfirst/protocol';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call, explain } from '../state/server';
import { history } from '../state/sessions';
import { isRemembered, plural } from '../text/wording';
import { Verbatim } from './verbatim';

const NONE_HERE =
  'No decision of this project is on this server. If its folder is on another machine, its agent ' +
  'saves them there, in .askfirst/decisions.yaml, when it gets the answer.';

/** Two lists can show one decision, so each reads again after any Forget. */
const forgetCount = signal(0);

function scopeOf({ topic, hasDetails, date }: ListedDecision): string {
  const question = hasDetails ? 'This question with the same details' : 'This question';
  const scope = topic ? `${question}, and any on the topic “${topic}”` : `${question} only`;
  return date ? `${scope} · ${date}` : scope;
}

function ownerOf({ project, askedBy }: ListedDecision): string {
  return askedBy ? `${project}, asked by ${askedBy}` : `${project}`;
}

interface ListProps {
  /** Without it, all the decisions in the store. */
  sessionId?: string;
  /** The list is read again when this changes. */
  version: unknown;
  label: string;
  heading(count: string): string;
  startsUnfolded?: boolean;
  /** Shown if there is none. */
  hint?: string;
}

function List({
  sessionId,
  version,
  label,
  heading,
  startsUnfolded,
  hint,
}: ListProps): VNode | null {
  const [list, setList] = useState<DecisionList>();
  const [status, setStatus] = useState('');
  const [isUnfolded, setUnfolded] = useState(startsUnfolded);
  const { decisions = [], warnings = [] } = list ?? {};

  useEffect(() => {
    let isLatest = true;
    call<DecisionList>(sessionId ? `sessions/${sessionId}/decisions` : 'decisions').then(
      (read) => {
        read.decisions.sort((a, b) => b.questionIds.length - a.questionIds.length);
        if (isLatest) setList(read);
      },
      (error) => setStatus((said) => said || `Decisions could not be read. ${explain(error)}`),
    );
    return () => void (isLatest = false);
  }, [sessionId, version, forgetCount.value]);

  const forget = async ({ id, answer }: ListedDecision): Promise<void> => {
    try {
      await call('forget', { body: { sessionId, id } });
      setStatus(`Forgot “${answer}”. The next agent will ask; answers already given stay.`);
    } catch (error) {
      setStatus(`Not forgotten. ${explain(error)}`);
    }
    forgetCount.value += 1;
  };

  const isEmpty = warnings.length === 0 && !status && decisions.length === 0;
  if (isEmpty && !(list && hint)) return null;
  return (
    <section class="decisions" aria-label={label}>
      {isEmpty && <p class="hint">{hint}</p>}
      {decisions.length > 0 && (
        <details
          open={isUnfolded}
          onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
        >
          <summary>{heading(plural(decisions.length, 'decision'))}</summary>
          <ul>
            {(isUnfolded ? decisions : []).map((decision) => (
              <li key={decision.id}>
                <div>
                  <p>
                    <Verbatim text={decision.question} />
                  </p>
                  <p class="value">
                    <Verbatim text={decision.answer} />
                  </p>
                  <p class="hint">
                    <Verbatim
                      text={`${sessionId ? '' : `${ownerOf(decision)} · `}${scopeOf(decision)}`}
                    />
                  </p>
                </div>
                <button class="button small" onClick={() => void forget(decision)}>
                  Forget
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {warnings.map((warning) => (
        <p class="hint" key={warning}>
          <Verbatim text={warning} />
        </p>
      ))}
      {status && (
        <p class="hint" role="status">
          <Verbatim text={status} />
        </p>
      )}
    </section>
  );
}

/** What the card's project remembers. Those that fit the card come first. */
export function Decisions({ session }: { session: InboxSession }): VNode {
  const hasRemembered = session.answers.some(isRemembered);
  return (
    <List
      sessionId={session.sessionId}
      version={session.lastUpdated}
      label="Decisions"
      heading={(count) => `This project remembers ${count}`}
      startsUnfolded={hasRemembered}
      hint={hasRemembered || session.remembered.length > 0 ? NONE_HERE : undefined}
    />
  );
}

/** They outlast their cards, and have no file in which a person could find them. */
export function StoredDecisions(): VNode {
  return (
    <List
      version={history.value[0]?.lastUpdated}
      label="Remembered for agents with no folder"
      heading={(count) => `${count} of agents with no folder`}
    />
  );
}
