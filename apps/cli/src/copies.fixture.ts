import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createSandbox,
  LAUNCHER,
  runAskfirst,
  type Sandbox,
  scratchFolder,
  startProgram,
  WORKSPACE,
} from '@askfirst/testing';

/** Files that `askfirst export` of 0.1.0 wrote. */
export const RELEASED_EXPORT = join(WORKSPACE, 'apps/cli/src/export-of-0.1.0');
/** Among them: q1 to q3 answered by a person, with an image, and q4 open. */
export const ASKED = 'session_9c1483fe0f7c3f34c1d9cf43b986c719';

export const json = async (sandbox: Sandbox, ...args: string[]) =>
  JSON.parse((await runAskfirst(sandbox, ...args, '--json')).stdout);

export const databaseOf = ({ home }: Sandbox) => join(home, 'askfirst.db');

export const textsIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

export const released = () => JSON.parse(textsIn(RELEASED_EXPORT)[`${ASKED}.json`]!);

/** A released file as it is exported now, with events for what its agent has not had. */
export function withEvents({ undelivered = [], declineUnreported, ...file }: any) {
  const due = declineUnreported ? file.questions.map(({ id }: any) => id) : undelivered;
  const kind = declineUnreported ? 'decline' : 'answer';
  const events = due.map((about: string, at: number) => ({
    about,
    kind,
    seq: at + 1,
    stage: 'new',
  }));
  return { ...file, ...(events.length > 0 && { events }) };
}

/** A session file of the clarifying-questions server. */
export const original = (sessionId: string, more = {}) =>
  JSON.stringify(
    {
      sessionId,
      taskDescription: 'make me a website',
      questions: [
        { id: 'q1', text: 'Which framework?', category: 'tech_stack', options: ['React', 'Other'] },
        { id: 'q2', text: 'Anything else?', category: 'made_up' },
      ],
      responses: { q1: 'React' },
      createdAt: '2024-01-05T10:00:00.000Z',
      lastUpdated: '2024-01-05T10:05:00.000Z',
      ...more,
    },
    null,
    2,
  );

export async function sandboxWith(folder = RELEASED_EXPORT): Promise<Sandbox> {
  const sandbox = createSandbox();
  const { code, stderr } = await runAskfirst(sandbox, 'import', folder);
  if (code !== 0) throw new Error(stderr);
  return sandbox;
}

/** The released session with a person's answer to q4, given a day later. */
export function answeredLater(answer: string, more = {}) {
  const file = released();
  const answeredAt = new Date(Date.parse(file.lastUpdated) + 86_400_000).toISOString();
  const last = { questionId: 'q4', question: 'When?', answer, source: 'person', answeredAt };
  return { ...file, answers: [...file.answers, last], lastUpdated: answeredAt, ...more };
}

export function folderOf(...files: { sessionId: string }[]): string {
  const folder = join(scratchFolder(), 'files');
  mkdirSync(folder);
  for (const file of files) {
    writeFileSync(join(folder, `${file.sessionId}.json`), JSON.stringify(file));
  }
  return folder;
}

/** As on a disk that fills: the write that passes 512 bytes is cut short, and the next fails. */
export function runOnFullDisk(sandbox: Sandbox, ...args: string[]) {
  // The limit comes with a signal, which a full disk does not send.
  const unsignalled = `--import=data:text/javascript,process.on('SIGXFSZ',()=>{})`;
  const command = ['sh', process.execPath, unsignalled, LAUNCHER, ...args];
  return startProgram(sandbox, 'sh', ['-c', 'ulimit -f 1; exec "$@"', ...command]).finished;
}
