// The decisions of one project with no folder, as a file of an export.
import {
  AskfirstError,
  answerText,
  Decision,
  identityKeys,
  isReplacedBy,
  Label,
  type StoredDecisions,
  validate,
} from '@askfirst/protocol';
import type { Store } from '@askfirst/store';
import * as Type from 'typebox/type';
import { holdsCredential } from '../remembering/credentials';
import { withDecisions, withinLimit } from '../remembering/in-store';
import { digestOf } from '../remembering/matching';
import { EXPORT_FORMAT } from './session-file';

const DecisionsFile = Type.Object({
  askfirstFormat: Type.Integer(),
  project: Label(),
  askedBy: Type.Optional(Label()),
  decisions: Type.Array(Decision),
});

export interface DecisionsArrival {
  added: number;
  /** The topics or questions that the store decides otherwise. Its version stays. */
  conflicts: string[];
}

function fromDecisionsFile(content: unknown): StoredDecisions {
  const { askfirstFormat, project, askedBy, decisions } = validate(
    DecisionsFile,
    content,
    'the file',
  );
  if (askfirstFormat > EXPORT_FORMAT) {
    throw new AskfirstError('invalid_input', 'the file is from a newer askfirst; upgrade this one');
  }
  return { project, askedBy, decisions };
}

export function decisionsFileName({ askedBy = '', project }: StoredDecisions): string {
  return `${digestOf(JSON.stringify([askedBy, project]))}.json`;
}

/** What only an earlier file has stays in it, as the file of a deleted session does. */
export function toDecisionsFile(stored: StoredDecisions, earlierContent?: unknown): object {
  const earlier = earlierContent === undefined ? [] : fromDecisionsFile(earlierContent).decisions;
  const decisions = withDecisions(earlier, stored.decisions);
  return { askfirstFormat: EXPORT_FORMAT, ...stored, decisions };
}

/** Adds those about which the store has none, as older than its own. */
export async function importDecisions(store: Store, content: unknown): Promise<DecisionsArrival> {
  const { decisions, ...named } = fromDecisionsFile(content);
  for (const [index, decision] of decisions.entries()) {
    if (!(await holdsCredential(decision))) continue;
    throw new AskfirstError('invalid_input', `decision ${index + 1} looks like a credential`);
  }
  let arrival: DecisionsArrival = { added: 0, conflicts: [] };
  await store.updateDecisions(named, (held) => {
    const answers = new Map(
      held.flatMap((one) => identityKeys(one).map((key) => [key, answerText(one.answer)])),
    );
    const isSame = (one: Decision): boolean =>
      identityKeys(one).some((key) => answers.get(key) === answerText(one.answer));
    const conflicts = decisions.filter(isReplacedBy(held)).filter((one) => !isSame(one));
    const all = withinLimit(withDecisions(decisions, held));
    arrival = {
      added: all.length - held.length,
      conflicts: conflicts.map(({ topic, question }) => topic ?? question),
    };
    return all;
  });
  return arrival;
}
