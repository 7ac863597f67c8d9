import { formHabitsOf } from '@askfirst/agents';
import type { Surface } from '@askfirst/protocol';

/**
 * A form of the 2026 revision can't be withdrawn, so it holds up an answer from elsewhere. A client
 * that is known to fall back to an earlier revision is therefore made to.
 */
export function needsEarlierRevision(clientName: string | undefined, surface: Surface): boolean {
  return (surface === 'auto' || surface === 'form') && formHabitsOf(clientName).fallsBack;
}
