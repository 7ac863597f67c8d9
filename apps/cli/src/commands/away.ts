import { refuseAgents } from '@askfirst/agents';
import { withAccess } from '../environment';
import { WrongCall } from '../exit';
import { type JsonFlag, printResult } from '../output';

export function away(given: string | undefined, flags: JsonFlag): Promise<void> {
  const state = given?.toLowerCase();
  if (state !== undefined && state !== 'on' && state !== 'off') {
    throw new WrongCall('use askfirst away, askfirst away on or askfirst away off');
  }
  if (state) refuseAgents('away');
  return withAccess(async ({ person }) => {
    const result = await (state ? person.setAway({ away: state === 'on' }) : person.readAway());
    const meaning = result.away
      ? 'Away is on: every dialog that a hook can take comes to the inbox, even where that locks its terminal.'
      : 'Away is off: Codex, Gemini CLI and headless runs keep their own dialogs.';
    printResult(flags, result, meaning);
  });
}
