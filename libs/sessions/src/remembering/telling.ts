// A project's decisions, as a round of questions and its agent are told of them.
import { answerText, type Decision, type Fact, LIMITS } from '@askfirst/protocol';
import { asksLeave, isAssent } from '../answering/approvals';
import { isForOneTask } from './matching';

/** A result must fit a client's limit. A question that one of the rest decides is still answered. */
const MOST_DECISION_CHARACTERS = 8000;

/** Out of its context, "Delete them" or a bare yes would read as leave to do something else. */
function standsAlone({ topic, question, answer, detailsDigest }: Decision): boolean {
  return !asksLeave(question) && (topic !== undefined || (!detailsDigest && !isAssent(answer)));
}

/** The latest first. */
export function decisionsAsFacts(decisions: Decision[], place: string): Fact[] {
  return decisions
    .filter(standsAlone)
    .reverse()
    .map(({ topic, question, answer, date }) => ({
      topic: topic ?? question,
      value: answerText(answer).slice(0, LIMITS.textCharacters),
      evidence: date ? `${place}: ${date}` : place,
    }));
}

/** Those that hold for any task, the latest first. */
export function standingOf(decisions: Decision[]): Decision[] {
  let room = MOST_DECISION_CHARACTERS;
  return decisions.toReversed().filter((decision) => {
    const size = JSON.stringify(decision).length;
    if (isForOneTask(decision.topic) || !standsAlone(decision) || size > room) return false;
    room -= size;
    return true;
  });
}
