import { once } from 'node:events';
import { isAgentsShell } from '@askfirst/agents';
import { type InboxSession, pagesOf, type PersonClient } from '@askfirst/protocol';
import { visible } from '@askfirst/text';
import { withAccess } from '../environment';
import { WrongCall } from '../exit';
import { type JsonFlag, tell, toJson } from '../output';
import { isPersonAtTerminal } from '../person';
import { describeOrigin } from '../terminal/describe';
import { describeRemark, remarksOf } from '../terminal/thread';
import { serveInboxPage } from './inbox-page';

function describeSession(session: InboxSession): string {
  const questions = session.questions
    .filter(({ id }) => session.open.includes(id))
    .map(({ id, text, options }) =>
      [`${id}. ${text}`, ...options.map((option, index) => `${index + 1}) ${option}`)]
        .join('\n')
        .replaceAll('\n', '\n    '),
    );
  const thread = remarksOf(session).map(describeRemark);
  return [`${session.sessionId}  ${describeOrigin(session)}`, ...questions, ...thread].join('\n  ');
}

/** Prints a page at a time, at the reader's pace, and resolves to how many sessions wait. */
async function printEach(
  person: PersonClient,
  format: (session: InboxSession, isFirst: boolean) => string,
): Promise<number> {
  let count = 0;
  for await (const page of pagesOf((cursor) =>
    person.listInbox({ cursor, limit: Number.MAX_SAFE_INTEGER }),
  )) {
    const text = page.sessions.map((session) => format(session, count++ === 0)).join('');
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  }
  return count;
}

async function printText(person: PersonClient): Promise<void> {
  const count = await printEach(
    person,
    (session, isFirst) => `${isFirst ? '' : '\n'}${visible(describeSession(session))}\n`,
  );
  if (count === 0) process.stdout.write('No questions are waiting.\n');
  else if (!isAgentsShell()) tell('\nTo answer: askfirst answer SESSION QUESTION TEXT');
}

async function printJson(person: PersonClient): Promise<void> {
  const opening = '{\n  "sessions": [';
  const count = await printEach(person, (session, isFirst) => {
    const entry = `\n${toJson(session).trimEnd()}`.replaceAll('\n', '\n    ');
    return (isFirst ? opening : ',') + entry;
  });
  process.stdout.write(count > 0 ? '\n  ]\n}\n' : `${opening}]\n}\n`);
}

export async function inbox(flags: JsonFlag & { web?: boolean; port?: number }): Promise<void> {
  if (flags.web) return serveInboxPage(flags);
  if (flags.port !== undefined) throw new WrongCall('--port goes only with --web');
  return withAccess(async ({ person }) => {
    if (isPersonAtTerminal() && !flags.json) {
      const { runInbox } = await import('../terminal/inbox-loop');
      return runInbox(person);
    }
    await (flags.json ? printJson(person) : printText(person));
  });
}
