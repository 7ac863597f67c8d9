// Changing an answer. The change starts as a copy of it, so that no note, comment or image drops out unseen.
import { type Answer, type InboxSession, isBlank, type Question } from '@askfirst/protocol';
import {
  type AnswerDraft,
  answerIn,
  type Draft,
  imagePath,
  isChanging,
  isFilled,
  withFootClosed,
} from './draft';
import { edit, moveTo } from './editing';
import {
  draftIn,
  isSteady,
  type Model,
  shownSession,
  withDraft,
  withFieldClosed,
  withFocusMoved,
  withProblem,
} from './model';
import { startsInField } from './showing';

export function answerTo({ answers }: InboxSession, questionId: string): Answer | undefined {
  return answers.find((answer) => answer.questionId === questionId);
}

/** `unsent` is what the person had on the question when it closed. It takes the answer's place. */
function changeOf(
  { sessionId, remembered }: InboxSession,
  { id, kind, options }: Question,
  given: Answer,
  unsent: AnswerDraft,
): AnswerDraft {
  const parts = kind === 'confirm' ? [] : [given.answer ?? []].flat();
  const skip = given.delegated ? 'delegate' : 'skip';
  const copy: Omit<AnswerDraft, 'imageIds'> = {
    chosen: parts.filter((part) => options.includes(part)),
    text: parts.filter((part) => !options.includes(part)).join('\n'),
    pass: given.answer === null ? skip : undefined,
  };
  const { chosen, text, pass } = isFilled({ ...unsent, comments: [] }) ? unsent : copy;
  const { note = '', images = [], comments = [] } = given;
  const added = (unsent.comments ?? []).filter(
    ({ quote, text }) => !comments.some((one) => one.quote === quote && one.text === text),
  );
  return {
    // An approval is chosen anew each time.
    ...(kind === 'confirm' ? { chosen: [], pass: undefined } : { chosen, pass }),
    text: [text, text.includes(note) ? '' : note].filter((part) => !isBlank(part)).join('\n'),
    imageIds: [...images.map((image) => imagePath(sessionId, image.id)), ...unsent.imageIds],
    comments: [...comments.map((comment, place) => ({ ...comment, place })), ...added],
    remember: unsent.remember ?? (remembered.includes(id) || undefined),
    replaces: given.answeredAt,
  };
}

export function startChange(model: Model, questionId: string): Model {
  const session = shownSession(model);
  const question = session?.questions.find(({ id }) => id === questionId);
  const given = session?.changeable.includes(questionId) && answerTo(session, questionId);
  if (!session || !question || !given || !isSteady(model)) return model;
  const { sessionId } = session;
  const draft = withFootClosed(draftIn(model, sessionId));
  const fields = isChanging(draft, questionId)
    ? {}
    : changeOf(session, question, given, answerIn(draft, questionId));
  const begun = edit(withProblem(model, sessionId), sessionId, questionId, fields);
  const isTyping = startsInField(question, draftIn(begun, sessionId));
  return withFocusMoved(moveTo(begun, questionId, isTyping));
}

export function discardChange(model: Model, sessionId: string, questionId: string): Model {
  if (!isSteady(model)) return model;
  const others = Object.entries(draftIn(model, sessionId).answers).filter(
    ([id]) => id !== questionId,
  );
  const answers = Object.fromEntries(others);
  const rest = withDraft(withProblem(model, sessionId), sessionId, { answers });
  const next = shownSession(model)?.open[0] ?? questionId;
  return withFieldClosed(moveTo(rest, next, false));
}

/** From now on the changes to these questions are meant to replace what the session holds. */
export function rebased(draft: Draft, session: InboxSession, questionIds: string[]): Draft {
  const answers = Object.entries(draft.answers).map(([id, answer]) => {
    const isDue = questionIds.includes(id) && isChanging(draft, id);
    return [id, isDue ? { ...answer, replaces: answerTo(session, id)?.answeredAt } : answer];
  });
  return { ...draft, answers: Object.fromEntries(answers) };
}
