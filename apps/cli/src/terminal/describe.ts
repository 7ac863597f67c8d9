import { homedir } from 'node:os';
import { basename, sep } from 'node:path';
import { type Answer, answerText, type InboxSession } from '@askfirst/protocol';
import { oneLine, visible } from '@askfirst/text';
import { plural } from '../output';

const ECHO_LENGTH = 200;
const NAME_LENGTH = 40;

/** What was recorded, on one line. */
export function describeAnswer({
  answer,
  delegated,
  note,
  images = [],
}: Pick<Answer, 'answer' | 'delegated' | 'note'> & { images?: unknown[] }): string {
  const noAnswer = delegated ? '(you decide)' : '(skipped)';
  const text = answer === null ? noAnswer : oneLine(answerText(answer), ECHO_LENGTH) || '(empty)';
  const attached = [
    note && `(note: ${oneLine(note, ECHO_LENGTH)})`,
    images.length > 0 && `(${plural(images.length, 'image')})`,
  ];
  return [text, ...attached].filter(Boolean).join(' ');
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
  const { branch, client, askedBy } = session;
  const names = [branch, client, askedBy].flatMap((name) =>
    name ? oneLine(name, NAME_LENGTH) : [],
  );
  return [describeProject(session), ...names].join(' · ');
}
