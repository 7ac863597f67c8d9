// A change keeps an answer's note, comments and images only if they are sent again.
import type { Answer, InboxSession, PersonAnswer, PersonClient } from '@askfirst/protocol';
import { oneLine } from '@askfirst/text';
import { plural } from '../output';

const NOTE_LENGTH = 40;

export const UNCHANGEABLE = 'The agent has had this approval, so it cannot be changed.';

export function personsAnswer({ answers }: InboxSession, id: string): Answer | undefined {
  return answers.find(({ questionId, source }) => questionId === id && source === 'person');
}

/** Such as `the note “soon” and 2 images`. Empty if there is nothing. */
export function describeAttached({ note, comments = [], images = [] }: Answer): string {
  return [
    note && `the note “${oneLine(note, NOTE_LENGTH)}”`,
    comments.length > 0 && plural(comments.length, 'comment'),
    images.length > 0 && plural(images.length, 'image'),
  ]
    .filter(Boolean)
    .join(' and ');
}

/** A new note takes the place of the earlier one, and new comments follow the earlier ones. */
export async function withAttached(
  person: PersonClient,
  sessionId: string,
  given: PersonAnswer,
  { note, comments = [], images = [] }: Answer,
): Promise<PersonAnswer> {
  const stored = await Promise.all(images.map(({ id }) => person.readImage(sessionId, id)));
  return {
    ...given,
    note: given.note ?? note,
    comments: [...comments, ...(given.comments ?? [])],
    images: stored.map(({ mimeType, data }) => ({ mimeType, data })),
  };
}
