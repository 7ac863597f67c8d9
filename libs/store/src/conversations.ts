// Finding sessions by the conversation that asked them.
import type { Session } from '@askfirst/protocol';
import { toConversationColumn } from './conversation-column';
import type { Connection, Driver, SqlValue } from './driver';
import { CORRECTED } from './rows';
import { selectSessions } from './session-reads';
import type { LogSlice, Store } from './types';

/** Few, because each may be in a session of its own, which can take megabytes. */
const EVENTS_AT_ONCE = 50;

/** Limited, or a fleet of agents that ask the same words would each read all the others' sessions. */
const REPEATED = `seq IN (
  SELECT seq FROM (SELECT seq FROM session_rows WHERE repeat_key = $2 ORDER BY seq DESC LIMIT 50) AS newest
  UNION SELECT seq FROM session_rows WHERE conversation = $3 AND repeat_key || '' = $2
) ORDER BY seq`;

const UNTOLD = 'conversation = $2 AND untold > 0';
const UNTOLD_OR_CORRECTED = `seq IN (
  SELECT seq FROM (
    SELECT seq FROM session_rows WHERE untold = ${CORRECTED} AND project_dir = $3 ORDER BY seq DESC LIMIT 20
  ) AS newest
  UNION SELECT seq FROM session_rows WHERE ${UNTOLD}
)`;

async function readLog(connection: Connection, id: string, after: number): Promise<LogSlice> {
  // The counter first: an event that arrives between the statements is then left for the next read.
  const [counter] = await connection.all<{ last_event: number }>(
    'SELECT last_event FROM conversations WHERE id = $1',
    [id],
  );
  const last = counter?.last_event ?? 0;
  if (last <= after) return { sessions: [], upTo: last };
  const inRange = 'FROM events WHERE conversation = $2 AND seq > $3 AND seq <= $4';
  const [limit] = await connection.all<{ seq: number }>(
    `SELECT seq FROM events WHERE conversation = $1 AND seq > $2
     ORDER BY seq LIMIT 1 OFFSET ${EVENTS_AT_ONCE - 1}`,
    [id, after],
  );
  const upTo = Math.min(limit?.seq ?? last, last);
  const condition = `id IN (SELECT session_id ${inRange})`;
  return { sessions: await selectSessions(connection, condition, [id, after, upTo]), upTo };
}

export function conversationQueries({
  read,
}: Driver): Pick<Store, 'findByRepeatKey' | 'findActive' | 'findUntold' | 'readLog'> {
  const select = (condition: string, ...values: SqlValue[]): Promise<Session[]> =>
    read((connection) => selectSessions(connection, condition, values));
  return {
    findByRepeatKey: (repeatKey, conversation) =>
      select(REPEATED, repeatKey, toConversationColumn(conversation)),
    findActive: (conversation) =>
      select('conversation = $2 ORDER BY seq', toConversationColumn(conversation)),
    findUntold: (conversation, project) =>
      project === undefined
        ? select(UNTOLD, toConversationColumn(conversation))
        : select(UNTOLD_OR_CORRECTED, toConversationColumn(conversation), project),
    readLog: (conversation, after) =>
      read((connection) => readLog(connection, toConversationColumn(conversation), after)),
  };
}
