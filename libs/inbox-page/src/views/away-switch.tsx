import type { VNode } from 'preact';
import { isAway, setAway } from '../state/away';

const MEANING =
  'While Away is on, every question, plan and permission that a hook can take comes here, ' +
  "even where that locks the agent's terminal.";

export function AwaySwitch(): VNode {
  const isOn = isAway.value === true;
  return (
    <button
      class="away"
      role="switch"
      aria-checked={isOn}
      aria-label="Away"
      aria-describedby="away-meaning"
      title={MEANING}
      onClick={() => void setAway(!isOn)}
    >
      <span class="track" />
      <strong>Away</strong>
      <span id="away-meaning">
        {isOn ? 'Agents ask here, not in terminals' : 'Have all agents ask here'}
      </span>
    </button>
  );
}
