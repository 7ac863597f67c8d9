import { homedir } from 'node:os';
import { basename, sep } from 'node:path';
import { type Answer, answerText, DIALOG_NAMES, type InboxSession } from '@askfirst/protocol';
import { oneLine, visible } from '@askfirst/text';
import { plural } from '../output';

const ECHO_LENGTH = 200;
const NAME_LENGTH = 40;

/** What was recorded, on one line. */
export function describeAnswer({
  answer,
  delegated,
  note,
  comments = [],
  images = [],
}: Pick<Answer, 'answer' | 'delegated' | 'note' | 'comments'> & { images?: unknown[] }): string {
  const noAnswer = delegated ? '(you decide)' : '(skipped)';
  const text = answer === null ? noAnswer : oneLine(answerText(answer), ECHO_LENGTH) || '(empty)';
  const attached = [
    note && `(note: ${oneLine(note, ECHO_LENGTH)})`,
    comments.length > 0 && `(${plural(comments.length, 'comment')})`,
    images.length > 0 && `(${plural(images.length, 'image')})`,
  ];
  return [text, ...attached].filter(Boolean).join(' ');
}

/** The same, with each comment under its quotation on the lines that follow. */
export function describeWithComments(answer: Parameters<typeof describeAnswer>[0]): string {
  const comments = (answer.comments ?? []).map(
    ({ quote, text }) =>
      `> ${oneLine(quote, ECHO_LENGTH)}\n  ${visible(text).replaceAll('\n', '\n  ')}`,
  );
  return [describeAnswer(answer), ...comments].join('\n');
}

/** With its whole folder, since two projects may have one name. */
function describeProject({ project, projectDir }: InboxSession): string {
  const name = oneLine(project ?? 'no project', NAME_LENGTH);
  if (!projectDir) return name;
  const isAtHome = projectDir.startsWith(homedir() + sep);
  const folder = visible(isAtHome ? `~${projectDir.slice(homedir().length)}` : projectDir);
  return project === basename(projectDir) ? folder : `${name} (${folder})`;
}

export function describeOrigin(session: InboxSession): string {
  const { branch, client, askedBy, dialog } = session;
  const names = [branch, client, askedBy].flatMap((name) =>
    name ? oneLine(name, NAME_LENGTH) : [],
  );
  return [...(dialog ? [DIALOG_NAMES[dialog]] : []), describeProject(session), ...names].join(
    ' · ',
  );
}
