import { hasRole, isDomain, type Mention } from './mentions';
import type { Passage, Span } from './passage';
import type { Shape } from './shape';
import type { Subject } from './subject';
import { type Word, wordSet } from './words';

const ENDS_OPENING = wordSet('in to on of for from that which when so with where and');
const ASKS_FOR = wordSet('add implement integrate enable support write create build');
const FAULT = 'known-fault';

/** Where the task's first words end: at the first word after its verb that passes `isEnd`. */
function endOfStart({ words }: Passage, isEnd: (word: Word) => boolean): number {
  const position = words.findIndex((word, index) => index > 1 && isEnd(word));
  return position < 0 ? words.length : position;
}

/** Whether a subject is what the task asks for ("add uploads"), and not a part of the code ("the upload limit"). */
function isAskedFor(task: Passage, shape: Shape, { subject }: Mention, { start }: Span): boolean {
  if (subject.role === 'job') return !shape.isAboutCode;
  const lead = task.before(start, 4).map(({ plain }) => plain);
  if (lead.includes('the')) return false;
  return (
    (subject.role === 'change' && lead.length === 0) || lead.some((word) => ASKS_FOR.has(word))
  );
}

/**
 * What a precise task is: a sort of edit, or else the subject that its first words ask for. Its later
 * words describe the code ("while the request is in flight") and raise nothing.
 */
export function chooseEdit(mentions: Mention[], task: Passage, shape: Shape): Subject | undefined {
  const opening = endOfStart(
    task,
    ({ plain, after }) => after === 'stop' || ENDS_OPENING.has(plain),
  );
  const firstSentence = endOfStart(task, ({ after }) => after === 'stop');
  const faults = mentions.find(({ subject }) => subject.name === FAULT)?.spans ?? [];
  const isEdit = (mention: Mention): boolean => hasRole('edit')(mention) || !!mention.subject.small;

  const counts = (mention: Mention, span: Span): boolean => {
    // A fault may be reported anywhere, and in an error's own words.
    if (mention.subject.name === FAULT) return !shape.isAddition;
    if (task.words.slice(span.start, span.end).every((word) => shape.code.has(word))) return false;
    if (isEdit(mention)) return span.start < firstSentence;
    if (shape.isSpecified || !isDomain(mention) || span.start >= opening) return false;
    const isFault = faults.some(({ start }) => span.start <= start && start < span.end);
    return !isFault && isAskedFor(task, shape, mention, span);
  };
  return mentions
    .flatMap((mention) => {
      const span = mention.spans.find((one) => counts(mention, one));
      return span ? { mention, start: span.start } : [];
    })
    .sort(
      (first, second) =>
        first.start - second.start ||
        Number(isEdit(second.mention)) - Number(isEdit(first.mention)),
    )[0]?.mention.subject;
}
