import { refuseAgents } from '@askfirst/agents';
import type { SessionSummary } from '@askfirst/protocol';
import { oneLine } from '@askfirst/text';
import { withRuntime } from '../environment';
import { type JsonFlag, printResult } from '../output';

const TITLE_LENGTH = 60;

function toLine(session: SessionSummary): string {
  return [
    session.sessionId,
    session.createdAt.slice(0, 'YYYY-MM-DD'.length),
    session.status.padEnd('withdrawn'.length),
    `${session.questionsAnswered}/${session.questionsTotal}`,
    oneLine(session.taskDescription, TITLE_LENGTH),
  ].join('  ');
}

export function sessions(flags: JsonFlag): Promise<void> {
  return withRuntime(async (runtime) => {
    const list = await runtime.reader.listSessions();
    printResult(flags, list, list.sessions.map(toLine).join('\n') || 'No sessions yet.');
  });
}

export function show(sessionId: string, flags: JsonFlag): Promise<void> {
  return withRuntime(async (runtime) => {
    const context = await runtime.reader.readContext(sessionId);
    printResult(flags, context, context.brief);
  });
}

export function deleteSession(sessionId: string, flags: JsonFlag): Promise<void> {
  refuseAgents('delete');
  return withRuntime(async (runtime) => {
    await runtime.person.delete(sessionId);
    printResult(flags, { sessionId }, `Deleted ${sessionId}`);
  });
}
