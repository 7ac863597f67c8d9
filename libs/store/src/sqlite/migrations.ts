/** Append only: a released migration never changes. */
export const MIGRATIONS = [
  `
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
  `,
];
