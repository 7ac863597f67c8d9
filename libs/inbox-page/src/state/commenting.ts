// Turns what is picked on the page into a comment of the model's.
import type { Place } from '../model/draft';
import { shownSession } from '../model/model';
import { findDetails, pickLineInSight, selectedIn } from '../picking';
import { quoteOf } from '../text/quoting';
import { dispatch, model } from './store';

export interface Pick {
  details: HTMLElement;
  place: Place;
}

export function currentPick(): Pick | undefined {
  return findDetails().flatMap((details) => {
    const place = selectedIn(details);
    return place ? { details, place } : [];
  })[0];
}

export function commentOn({ details, place }: Pick): void {
  const session = shownSession(model.peek());
  const questionId = details.closest<HTMLElement>('.question')?.dataset.question;
  const source = session?.questions.find(({ id }) => id === questionId)?.details;
  if (!session || !questionId || !source) return;
  const shown = details.textContent ?? '';
  const quote = quoteOf(source, shown.slice(0, place[0]), shown.slice(...place));
  getSelection()?.removeAllRanges();
  dispatch({
    type: 'comment',
    sessionId: session.sessionId,
    questionId,
    passage: { quote, place },
  });
}

/** Comments on what is picked. With nothing picked, it picks a line to start from. */
export function commentOrPick(questionId: string): void {
  const pick = currentPick();
  if (pick) return commentOn(pick);
  const [details] = [...findDetails(questionId), ...findDetails()];
  if (details) pickLineInSight(details);
}
