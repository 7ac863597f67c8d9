import { refuseAgents } from '@askfirst/agents';
import { allPages, type SessionSummary, threadOf } from '@askfirst/protocol';
import { loadProjects } from '@askfirst/runtime';
import { withThread } from '@askfirst/sessions';
import { oneLine } from '@askfirst/text';
import { withAccess } from '../environment';
import { WrongCall } from '../exit';
import { type JsonFlag, printResult } from '../output';
import { describeRemark, remarksOf } from '../terminal/thread';

const TITLE_LENGTH = 60;
/** A slip in a shorter start could name another session, and deleting has no undo. */
const SHORTEST_START_TO_DELETE = 8;

function toLines(session: SessionSummary): string {
  const { match } = session;
  const line = [
    session.sessionId,
    session.createdAt.slice(0, 'YYYY-MM-DD'.length),
    session.status.padEnd('withdrawn'.length),
    `${session.questionsAnswered}/${session.questionsTotal}`,
    oneLine(session.taskDescription, TITLE_LENGTH),
  ].join('  ');
  return match ? `${line}\n    ${match.before}«${match.text}»${match.after}` : line;
}

/** Other commands take a folder for --project, so this one does too. */
async function projectName(given: string | undefined): Promise<string | undefined> {
  if (!given || !/^\.\.?$|[\\/]/.test(given)) return given;
  return (await (await loadProjects()).describeProject(given))?.name ?? given;
}

export function sessions(flags: JsonFlag & { search?: string; project?: string }): Promise<void> {
  if (flags.search?.trim() === '') throw new WrongCall('--search needs a word');
  return withAccess(async ({ reader }) => {
    const request = { q: flags.search, project: await projectName(flags.project) };
    const found = await allPages((cursor) => reader.listSessions({ ...request, cursor }));
    const none = (request.q ?? request.project) ? 'No session matches.' : 'No sessions yet.';
    const list = { totalSessions: found.length, sessions: found };
    printResult(flags, list, found.map(toLines).join('\n') || none);
  });
}

export function show(start: string, flags: JsonFlag): Promise<void> {
  return withAccess(async (runtime) => {
    const sessionId = await runtime.reader.findSessionId(start);
    const context = await runtime.reader.readContext(sessionId);
    const session = runtime.hasPerson ? await runtime.person.read(sessionId) : undefined;
    // Answers alone are in the brief already.
    if (!session || session.messages.length + session.replaced.length === 0) {
      return printResult(flags, context, context.brief);
    }
    const text = withThread(context.brief, remarksOf(session).map(describeRemark));
    printResult(flags, { ...context, thread: threadOf(session) }, text);
  });
}

export function deleteSession(start: string, flags: JsonFlag): Promise<void> {
  refuseAgents('delete');
  return withAccess(async (runtime) => {
    const sessionId = await runtime.person.findSessionId(start);
    const named = (id: string): number => id.replace(/^session_/, '').length;
    const needed = Math.min(SHORTEST_START_TO_DELETE, named(sessionId));
    // "session" is the start of an id too, and names nothing of it.
    if ('session_'.startsWith(start) ? start !== sessionId : named(start) < needed) {
      throw new WrongCall(
        `delete takes at least ${needed} characters of an id, after session_. ${start} is the start of ${sessionId}`,
      );
    }
    await runtime.person.delete(sessionId);
    printResult(flags, { sessionId }, `Deleted ${sessionId}`);
  });
}
