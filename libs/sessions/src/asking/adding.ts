import {
  type Answer,
  AskfirstError,
  eventsShortOf,
  LIMITS,
  nextPosition,
  openQuestionIds,
  type Question,
  questionId,
  type Session,
} from '@askfirst/protocol';
import { closedError } from '../answering/answer-rules';
import { touched } from '../records';

/** All that a person sees of a question. */
function contentOf({ id, ...content }: Question): string {
  return JSON.stringify(content);
}

function checkAccepts(session: Session, project: string | undefined): void {
  const refuse = (cause: string): AskfirstError =>
    new AskfirstError('invalid_input', `${cause}. Leave out sessionId to start a new session`);
  if (session.closed?.status === 'declined') throw closedError('declined');
  if (session.dialog) throw refuse("That session stands for a client's own dialog");
  if (session.isReport) throw refuse('A session of ask_user takes no further questions');
  // The card would name the wrong project, and Remember would write to it.
  const known = [session.projectDir, session.projectId].filter((one) => one !== undefined);
  if (project && known.length > 0 && !known.includes(project)) {
    throw refuse('That session belongs to another project');
  }
}

/** Opens a withdrawn session to new questions. Those that were taken back stay so. */
function reopened(session: Session): Session {
  if (!session.closed) return session;
  const open = { ...session, closed: undefined };
  return { ...open, withdrawn: [...(session.withdrawn ?? []), ...openQuestionIds(open)] };
}

function withoutUnseenDrafts(session: Session): Session {
  if (session.putToPerson) return session;
  const answered = new Set(session.answers.map(({ questionId }) => questionId));
  const questions = session.questions.filter(({ id }) => answered.has(id));
  return { ...session, questions, withdrawn: undefined };
}

/** A retried call must not ask twice. Once its answer is spent, the same words ask anew. */
function notUnderWay(session: Session, questions: Question[]): Question[] {
  if (!session.putToPerson) return questions;
  const unspent = eventsShortOf(session, 'spent').filter(({ kind }) => kind === 'answer');
  const ids = new Set([...openQuestionIds(session), ...unspent.map(({ about }) => about)]);
  const underWay = new Set(session.questions.filter(({ id }) => ids.has(id)).map(contentOf));
  return questions.filter((question) => !underWay.has(contentOf(question)));
}

export interface Addition {
  questions: Question[];
  /** The folder or the id of the asking agent's project. */
  project: string | undefined;
  /** What is remembered or assumed of the questions, once they have their ids. */
  answersTo(questions: Question[]): Answer[];
}

/** Puts an agent's own questions to the person in an existing session, in place of its draft. */
export function withAddition(stored: Session, addition: Addition): Session {
  checkAccepts(stored, addition.project);
  const session = withoutUnseenDrafts(reopened(stored));
  const first = nextPosition(stored.questions);
  const added = notUnderWay(session, addition.questions).map((question, index) => ({
    ...question,
    id: questionId(first + index),
  }));
  if (added.length === 0) return stored;
  if (session.questions.length + added.length > LIMITS.questionsPerSession) {
    const limit = `A session holds at most ${LIMITS.questionsPerSession} questions`;
    throw new AskfirstError('limit_exceeded', `${limit}. Leave out sessionId to start a new one`);
  }
  return touched({
    ...session,
    questions: [...session.questions, ...added],
    answers: [...session.answers, ...addition.answersTo(added)],
    addedIds: [...(session.addedIds ?? []), ...added.map(({ id }) => id)],
    putToPerson: true,
    // It is no longer what the call that made it asked.
    repeatKey: undefined,
  });
}
