import type { InboxSession } from '@askfirst/protocol';
import { withRuntime } from '../environment';
import { WrongCall } from '../exit';
import { type JsonFlag, printResult, tell } from '../output';
import { isAgentsShell, isPersonAtTerminal } from '../person';
import { describeOrigin } from '../terminal/describe';
import { serveInboxPage } from './inbox-page';

function describeSession(session: InboxSession): string {
  const questions = session.questions
    .filter(({ id }) => session.open.includes(id))
    .map(({ id, text, options }) =>
      [`${id}. ${text}`, ...options.map((option, index) => `${index + 1}) ${option}`)]
        .join('\n')
        .replaceAll('\n', '\n    '),
    );
  return [`${session.sessionId}  ${describeOrigin(session)}`, ...questions].join('\n  ');
}

export async function inbox(flags: JsonFlag & { web?: boolean; port?: number }): Promise<void> {
  if (flags.web) return serveInboxPage(flags);
  if (flags.port !== undefined) throw new WrongCall('--port goes only with --web');
  return withRuntime(async ({ sessions }) => {
    if (isPersonAtTerminal() && !flags.json) {
      const { runInbox } = await import('../terminal/inbox-loop');
      return runInbox(sessions);
    }
    const waiting = await sessions.listInbox();
    const text = waiting.map(describeSession).join('\n\n') || 'No questions are waiting.';
    printResult(flags, { sessions: waiting }, text);
    if (!flags.json && waiting.length > 0 && !isAgentsShell())
      tell('\nTo answer: askfirst answer SESSION QUESTION TEXT');
  });
}
