import type { DecisionList, InboxSession, ListedDecision } from '@askfirst/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call, explain } from '../state/server';
import { isRemembered, plural } from '../text/wording';
import { Verbatim } from './verbatim';

const NONE_HERE =
  'No decision of this project is on this server. If the project is on another machine, its agent ' +
  'saves them there, in .askfirst/decisions.yaml, when it gets the answer.';

function scopeOf({ topic, hasDetails, date }: ListedDecision): string {
  const question = hasDetails ? 'This question with the same details' : 'This question';
  const scope = topic ? `${question}, and any on the topic “${topic}”` : `${question} only`;
  return date ? `${scope} · ${date}` : scope;
}

/** What the card's project remembers. Those that fit the card come first. */
export function Decisions({ session }: { session: InboxSession }): VNode | null {
  const { sessionId, lastUpdated } = session;
  const [decisions, setDecisions] = useState<ListedDecision[]>();
  const [warnings, setWarnings] = useState<string[]>([]);
  const [status, setStatus] = useState('');
  const [isUnfolded, setUnfolded] = useState(session.answers.some(isRemembered));

  const load = (): Promise<DecisionList> => call(`sessions/${sessionId}/decisions`);
  const show = (list: DecisionList): void => {
    setDecisions(list.decisions.sort((a, b) => b.questionIds.length - a.questionIds.length));
    setWarnings(list.warnings);
  };
  useEffect(() => {
    void load().then(show, (error) => setStatus(`Decisions could not be read. ${explain(error)}`));
  }, [sessionId, lastUpdated]);

  const forget = async ({ id, answer }: ListedDecision): Promise<void> => {
    try {
      show(await call('forget', { body: { sessionId, id } }));
      setStatus(`Forgot “${answer}”. The next agent will ask; answers already given stay.`);
    } catch (error) {
      setStatus(`Not forgotten. ${explain(error)}`);
      await load().then(show, () => undefined);
    }
  };

  const isEmpty = warnings.length === 0 && !status && !decisions?.length;
  const expectsSome = session.remembered.length > 0 || session.answers.some(isRemembered);
  if (isEmpty && !(decisions && expectsSome)) return null;
  return (
    <section class="decisions" aria-label="Decisions">
      {isEmpty && <p class="hint">{NONE_HERE}</p>}
      {decisions && decisions.length > 0 && (
        <details
          open={isUnfolded}
          onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
        >
          <summary>This project remembers {plural(decisions.length, 'decision')}</summary>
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
                    <Verbatim text={scopeOf(decision)} />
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
