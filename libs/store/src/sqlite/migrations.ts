import type { Connection } from '../driver';
import { damagedRecord } from '../faults';
import { convertSessions } from '../format-2';
import { type Migration, RESTART_ADVICE } from '../migration';

const FORMAT_1 = `
  CREATE TABLE sessions (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    project_dir TEXT NOT NULL,
    waiting_questions INTEGER NOT NULL,
    finished_at INTEGER,
    repeat_key TEXT,
    asker_id TEXT,
    undelivered INTEGER NOT NULL,
    state TEXT NOT NULL
  );
  CREATE INDEX sessions_by_age ON sessions (created_at);
  CREATE INDEX sessions_by_expiry ON sessions (expires_at);
  CREATE INDEX sessions_by_project ON sessions (project_dir, created_at);
  CREATE INDEX sessions_waiting ON sessions (created_at) WHERE waiting_questions > 0;
  CREATE INDEX sessions_finished ON sessions (finished_at) WHERE finished_at IS NOT NULL;
  CREATE INDEX sessions_by_repeat ON sessions (repeat_key) WHERE repeat_key IS NOT NULL;
  CREATE INDEX sessions_by_asker ON sessions (asker_id, undelivered) WHERE asker_id IS NOT NULL;

  CREATE TABLE contents (seq INTEGER PRIMARY KEY, content TEXT NOT NULL);
  CREATE VIEW whole_sessions AS
    SELECT seq, id, created_at, expires_at, project_dir, waiting_questions, finished_at, repeat_key,
      asker_id, undelivered, '[' || state || ',' || content || ']' AS document
    FROM sessions CROSS JOIN contents USING (seq);

  CREATE TABLE images (
    session_id TEXT NOT NULL,
    id TEXT NOT NULL,
    mime_type TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (session_id, id)
  );
  CREATE TABLE shared_values (name TEXT PRIMARY KEY, document TEXT NOT NULL);
  CREATE TABLE session_totals (project_dir TEXT PRIMARY KEY, total INTEGER NOT NULL);
  CREATE TABLE changes (seq INTEGER PRIMARY KEY, session_id TEXT NOT NULL);

  CREATE TRIGGER session_inserted AFTER INSERT ON sessions BEGIN
    INSERT INTO session_totals VALUES (NEW.project_dir, 1)
      ON CONFLICT DO UPDATE SET total = total + 1;
    INSERT INTO changes (session_id) VALUES (NEW.id);
  END;
  CREATE TRIGGER session_updated AFTER UPDATE ON sessions BEGIN
    INSERT INTO changes (session_id) VALUES (NEW.id);
  END;
  CREATE TRIGGER session_moved AFTER UPDATE OF project_dir ON sessions BEGIN
    UPDATE session_totals SET total = total - 1 WHERE project_dir = OLD.project_dir;
    INSERT INTO session_totals VALUES (NEW.project_dir, 1)
      ON CONFLICT DO UPDATE SET total = total + 1;
  END;
  CREATE TRIGGER session_deleted AFTER DELETE ON sessions BEGIN
    UPDATE session_totals SET total = total - 1 WHERE project_dir = OLD.project_dir;
    DELETE FROM session_totals WHERE project_dir = OLD.project_dir AND total = 0;
    DELETE FROM contents WHERE seq = OLD.seq;
    DELETE FROM images WHERE session_id = OLD.id;
    INSERT INTO changes (session_id) VALUES (OLD.id);
  END;
  CREATE TRIGGER changes_pruned AFTER INSERT ON changes WHEN NEW.seq % 1000 = 0 BEGIN
    DELETE FROM changes WHERE seq <= NEW.seq - 1000;
  END;
`;

/** libsql aborts the process on a text that damage has cut inside a character. */
async function refuseDamaged(connection: Connection): Promise<void> {
  const damaged = await connection.all(
    `SELECT 1 FROM sessions CROSS JOIN contents USING (seq)
     WHERE NOT json_valid(state) OR NOT json_valid(content) LIMIT 1`,
  );
  if (damaged.length > 0) throw damagedRecord();
}

const FORMAT_2_TABLES = `
  DROP VIEW whole_sessions;
  DROP TRIGGER session_inserted;
  DROP TRIGGER session_updated;
  DROP TRIGGER session_moved;
  DROP TRIGGER session_deleted;
  DROP TABLE session_totals;
  DROP INDEX sessions_by_expiry;

  ALTER TABLE sessions RENAME TO session_rows;
  ALTER TABLE shared_values RENAME TO named_values;
  ALTER TABLE session_rows ADD COLUMN asked_by TEXT NOT NULL DEFAULT '';
  ALTER TABLE session_rows ADD COLUMN written_at INTEGER NOT NULL DEFAULT 0;
  DROP INDEX sessions_by_asker;
  ALTER TABLE session_rows RENAME COLUMN asker_id TO conversation;
  ALTER TABLE session_rows RENAME COLUMN undelivered TO untold;

  CREATE TABLE conversations (id TEXT PRIMARY KEY, last_event INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE events (
    conversation TEXT NOT NULL,
    seq INTEGER NOT NULL,
    session_id TEXT NOT NULL,
    PRIMARY KEY (conversation, seq)
  ) WITHOUT ROWID;
  CREATE INDEX events_by_session ON events (session_id);
  CREATE TABLE decisions (id TEXT PRIMARY KEY, document TEXT NOT NULL);
  CREATE TABLE leases (holder TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID;

  DELETE FROM named_values WHERE name = 'webhook-outbox';
  CREATE TABLE channel_records (
    channel TEXT NOT NULL,
    name TEXT NOT NULL,
    session_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (channel, name)
  );
  CREATE INDEX channel_records_by_session ON channel_records (session_id, channel);
  CREATE INDEX channel_records_open ON channel_records (channel, session_id) WHERE kind = 'open';
`;

const FORMAT_2_DERIVED = `
  CREATE INDEX sessions_by_expiry ON session_rows (expires_at, written_at);
  CREATE INDEX sessions_by_name ON session_rows (asked_by, created_at);
  CREATE INDEX sessions_by_name_and_project ON session_rows (asked_by, project_dir, created_at);
  CREATE INDEX sessions_by_conversation ON session_rows (conversation, untold)
    WHERE conversation IS NOT NULL;
  CREATE INDEX sessions_corrected ON session_rows (project_dir) WHERE untold = 2;
  CREATE VIEW session_documents AS
    SELECT seq, id, created_at, expires_at, project_dir, asked_by, waiting_questions, finished_at,
      repeat_key, conversation, untold,
      -- A zeroed page can cut a character in two, and libsql aborts the process on such a text.
      CASE WHEN x'00' IN (substr(CAST(state AS BLOB), -1), substr(CAST(content AS BLOB), -1))
        THEN 'damaged' ELSE '[' || state || ',' || content || ']' END AS document
    FROM session_rows CROSS JOIN contents USING (seq);

  CREATE TABLE session_totals (
    project_dir TEXT NOT NULL,
    asked_by TEXT NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (project_dir, asked_by)
  ) WITHOUT ROWID;
  INSERT INTO session_totals SELECT project_dir, asked_by, count(*) FROM session_rows GROUP BY 1, 2;

  CREATE VIRTUAL TABLE search_index USING fts5 (
    terms, tokenize = ascii, detail = none, content = '', contentless_delete = 1
  );
  CREATE TABLE unindexed (seq INTEGER PRIMARY KEY);
  INSERT INTO unindexed SELECT seq FROM session_rows;

  CREATE TRIGGER session_inserted AFTER INSERT ON session_rows BEGIN
    INSERT INTO session_totals VALUES (NEW.project_dir, NEW.asked_by, 1)
      ON CONFLICT DO UPDATE SET total = total + 1;
    INSERT OR IGNORE INTO unindexed VALUES (NEW.seq);
    INSERT INTO changes (session_id) VALUES (NEW.id);
  END;
  CREATE TRIGGER session_updated AFTER UPDATE ON session_rows BEGIN
    INSERT OR IGNORE INTO unindexed VALUES (NEW.seq);
    INSERT INTO changes (session_id) VALUES (NEW.id);
  END;
  CREATE TRIGGER session_moved AFTER UPDATE OF project_dir, asked_by ON session_rows BEGIN
    UPDATE session_totals SET total = total - 1
      WHERE project_dir = OLD.project_dir AND asked_by = OLD.asked_by;
    INSERT INTO session_totals VALUES (NEW.project_dir, NEW.asked_by, 1)
      ON CONFLICT DO UPDATE SET total = total + 1;
  END;
  CREATE TRIGGER session_deleted AFTER DELETE ON session_rows BEGIN
    UPDATE session_totals SET total = total - 1
      WHERE project_dir = OLD.project_dir AND asked_by = OLD.asked_by;
    DELETE FROM session_totals WHERE project_dir = OLD.project_dir AND total = 0;
    DELETE FROM contents WHERE seq = OLD.seq;
    DELETE FROM search_index WHERE rowid = OLD.seq;
    DELETE FROM unindexed WHERE seq = OLD.seq;
    DELETE FROM images WHERE session_id = OLD.id;
    DELETE FROM events WHERE session_id = OLD.id;
    DELETE FROM channel_records WHERE session_id = OLD.id AND kind = 'aside';
    UPDATE channel_records SET kind = 'open' WHERE session_id = OLD.id;
    INSERT INTO changes (session_id) VALUES (OLD.id);
  END;
  CREATE TRIGGER away_switched AFTER UPDATE ON named_values WHEN NEW.name = 'away' BEGIN
    INSERT INTO changes (session_id) VALUES ('');
  END;
  CREATE TRIGGER event_logged AFTER INSERT ON events BEGIN
    INSERT INTO changes (session_id) VALUES (NEW.conversation);
  END;
`;

/**
 * Those servers read the format only when they start. Now they get "no such table", with the advice
 * as its name. Keep this step last: SQLite renames and drops no column while such a view exists.
 */
const REFUSE_FORMAT_1_SERVERS = `
  CREATE VIEW sessions AS SELECT * FROM "${RESTART_ADVICE}";
  CREATE VIEW whole_sessions AS SELECT * FROM "${RESTART_ADVICE}";
  CREATE VIEW shared_values AS SELECT * FROM "${RESTART_ADVICE}";
`;

/** Append only: a released migration never changes. */
export const MIGRATIONS: Migration[] = [
  [FORMAT_1],
  [refuseDamaged, FORMAT_2_TABLES, convertSessions, FORMAT_2_DERIVED, REFUSE_FORMAT_1_SERVERS],
];
