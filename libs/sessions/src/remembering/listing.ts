// Decisions, as a person sees and forgets them.
import {
  answerText,
  AskfirstError,
  type Decision,
  type DecisionList,
  type ForgetRequest,
  type ListedDecision,
  type NamedProject,
  type Question,
  type Session,
  type StoredDecisions,
} from '@askfirst/protocol';
import { readSession } from '../records';
import type { Dependencies } from '../types';
import { decisionsDir } from './in-file';
import { namedProjectOf } from './in-store';
import { digestOf, finderOf, subjectOf } from './matching';

/** One project's decisions, from its file or from the store. */
interface Shelf {
  named?: NamedProject;
  decisions: Decision[];
  warnings?: string[];
  remove(decision: Decision): Promise<unknown>;
}

/** It covers the answer too, so that Forget never takes a decision that has changed since it was shown. */
function idOf(decision: Decision, named: NamedProject | undefined): string {
  return digestOf(JSON.stringify([named?.askedBy, named?.project, decision]));
}

function storedShelf({ store }: Dependencies, { decisions, ...named }: StoredDecisions): Shelf {
  const remove = (decision: Decision): Promise<void> => {
    const id = idOf(decision, named);
    return store.updateDecisions(named, (held) => held.filter((one) => idOf(one, named) !== id));
  };
  return { named, decisions, remove };
}

/** Without a session, those of all the projects in the store. */
async function shelvesOf(deps: Dependencies, session: Session | undefined): Promise<Shelf[]> {
  const { store, projects } = deps;
  if (!session) {
    return (await store.listDecisions())
      .sort((a, b) => a.project.localeCompare(b.project))
      .map((stored) => storedShelf(deps, stored));
  }
  const named = namedProjectOf(session);
  if (named) return [storedShelf(deps, { ...named, decisions: await store.readDecisions(named) })];
  const dir = await decisionsDir(deps, session);
  if (dir === undefined || !projects) return [];
  const review = await projects.reviewDecisions(dir);
  return [{ ...review, remove: (decision) => projects.forgetDecision(dir, decision) }];
}

function toListed({ named, decisions }: Shelf, questions: Question[]): ListedDecision[] {
  const find = finderOf(decisions);
  const fits = questions.map((question) => ({ id: question.id, about: find(subjectOf(question)) }));
  return decisions.toReversed().map((decision) => ({
    id: idOf(decision, named),
    ...named,
    topic: decision.topic,
    question: decision.question,
    answer: answerText(decision.answer),
    date: decision.date,
    hasDetails: decision.detailsDigest !== undefined,
    questionIds: fits.filter(({ about }) => about.includes(decision)).map(({ id }) => id),
  }));
}

export async function listDecisions(deps: Dependencies, sessionId?: string): Promise<DecisionList> {
  const session = sessionId === undefined ? undefined : await readSession(deps, sessionId);
  const shelves = await shelvesOf(deps, session);
  return {
    decisions: shelves.flatMap((shelf) => toListed(shelf, session?.questions ?? [])),
    warnings: shelves.flatMap(({ warnings = [] }) => warnings),
  };
}

export async function forget(
  deps: Dependencies,
  { sessionId, id }: ForgetRequest,
): Promise<DecisionList> {
  const session = sessionId === undefined ? undefined : await readSession(deps, sessionId);
  for (const { named, decisions, remove } of await shelvesOf(deps, session)) {
    const decision = decisions.find((one) => idOf(one, named) === id);
    if (!decision) continue;
    await remove(decision);
    return listDecisions(deps, sessionId);
  }
  throw new AskfirstError('not_found', 'That decision has been changed or forgotten');
}
