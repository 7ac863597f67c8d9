import { convertSessions } from '../format-2';
import { type Migration, RESTART_ADVICE } from '../migration';

export const SCHEMA = 'askfirst';
export const CHANGES_CHANNEL = 'askfirst_changes';

const FORMAT_1 = `
  CREATE TABLE format (version integer NOT NULL);
  INSERT INTO format VALUES (0);

  CREATE TABLE sessions (
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    project_dir text COLLATE "C" NOT NULL,
    waiting_questions integer NOT NULL,
    finished_at bigint,
    repeat_key text COLLATE "C",
    asker_id text COLLATE "C",
    undelivered integer NOT NULL,
    -- Not jsonb, which refuses a NUL and half a surrogate pair.
    state text NOT NULL
  );
  CREATE INDEX sessions_by_age ON sessions (created_at, seq);
  CREATE INDEX sessions_by_expiry ON sessions (expires_at);
  CREATE INDEX sessions_by_project ON sessions (project_dir, created_at, seq);
  CREATE INDEX sessions_waiting ON sessions (created_at, seq) WHERE waiting_questions > 0;
  CREATE INDEX sessions_finished ON sessions (finished_at, seq) WHERE finished_at IS NOT NULL;
  CREATE INDEX sessions_by_repeat ON sessions (repeat_key, seq) WHERE repeat_key IS NOT NULL;
  CREATE INDEX sessions_by_asker ON sessions (asker_id, undelivered) WHERE asker_id IS NOT NULL;

  CREATE TABLE contents (
    seq bigint PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    content text NOT NULL
  );
  CREATE VIEW whole_sessions AS
    SELECT seq, id, created_at, expires_at, project_dir, waiting_questions, finished_at, repeat_key,
      asker_id, undelivered, '[' || state || ',' || content || ']' AS document
    FROM sessions JOIN contents USING (seq);

  CREATE TABLE images (
    session_id text COLLATE "C" NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
    id text COLLATE "C" NOT NULL,
    mime_type text NOT NULL,
    data text NOT NULL,
    PRIMARY KEY (session_id, id)
  );
  CREATE TABLE shared_values (name text COLLATE "C" PRIMARY KEY, document text NOT NULL);

  -- A view, because every replica's inserts would queue for the one row of a stored total.
  CREATE VIEW session_totals AS
    SELECT project_dir, count(*) AS total FROM sessions GROUP BY project_dir;

  CREATE FUNCTION announce_change() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM pg_notify('${CHANGES_CHANNEL}', coalesce(NEW.id, OLD.id));
    RETURN NULL;
  END $$;
  CREATE TRIGGER session_changed AFTER INSERT OR UPDATE OR DELETE ON sessions
    FOR EACH ROW EXECUTE FUNCTION announce_change();
`;

const FORMAT_2_TABLES = `
  ALTER TABLE sessions RENAME TO session_rows;
  DROP VIEW whole_sessions, session_totals;
  DROP TRIGGER session_changed ON session_rows;
  DROP INDEX sessions_by_expiry;
  ALTER TABLE shared_values RENAME TO named_values;
  ALTER TABLE session_rows
    ADD COLUMN asked_by text COLLATE "C" NOT NULL DEFAULT '',
    ADD COLUMN written_at bigint NOT NULL DEFAULT 0;
  DROP INDEX sessions_by_asker;
  ALTER TABLE session_rows RENAME COLUMN asker_id TO conversation;
  ALTER TABLE session_rows RENAME COLUMN undelivered TO untold;

  CREATE TABLE conversations (id text COLLATE "C" PRIMARY KEY, last_event bigint NOT NULL);
  CREATE TABLE events (
    conversation text COLLATE "C" NOT NULL,
    seq bigint NOT NULL,
    session_id text COLLATE "C" NOT NULL REFERENCES session_rows (id) ON DELETE CASCADE,
    PRIMARY KEY (conversation, seq)
  );
  CREATE INDEX events_by_session ON events (session_id);
  CREATE TABLE decisions (id text COLLATE "C" PRIMARY KEY, document text NOT NULL);
  CREATE TABLE leases (holder text COLLATE "C" PRIMARY KEY, expires_at bigint NOT NULL);

  DELETE FROM named_values WHERE name = 'webhook-outbox';
  CREATE TABLE channel_records (
    channel text COLLATE "C" NOT NULL,
    name text COLLATE "C" NOT NULL,
    session_id text COLLATE "C" NOT NULL,
    kind text NOT NULL,
    document text NOT NULL,
    PRIMARY KEY (channel, name)
  );
  CREATE INDEX channel_records_by_session ON channel_records (session_id, channel);
  CREATE INDEX channel_records_open ON channel_records (channel, session_id) WHERE kind = 'open';
`;

const FORMAT_2_DERIVED = `
  CREATE INDEX sessions_by_expiry ON session_rows (expires_at, written_at);
  CREATE INDEX sessions_by_name ON session_rows (asked_by, created_at, seq);
  CREATE INDEX sessions_by_name_and_project ON session_rows (asked_by, project_dir, created_at, seq);
  CREATE INDEX sessions_by_conversation ON session_rows (conversation, untold)
    WHERE conversation IS NOT NULL;
  CREATE INDEX sessions_corrected ON session_rows (project_dir, seq) WHERE untold = 2;
  CREATE VIEW session_documents AS
    SELECT seq, id, created_at, expires_at, project_dir, asked_by, waiting_questions, finished_at,
      repeat_key, conversation, untold, '[' || state || ',' || content || ']' AS document
    FROM session_rows JOIN contents USING (seq);
  CREATE TRIGGER session_changed AFTER INSERT OR UPDATE OR DELETE ON session_rows
    FOR EACH ROW EXECUTE FUNCTION announce_change();

  CREATE TABLE search_index (
    rowid bigint PRIMARY KEY REFERENCES session_rows ON DELETE CASCADE,
    terms tsvector NOT NULL
  );
  -- Without a list of pending entries, which every search would have to read.
  CREATE INDEX search_by_term ON search_index USING gin (terms) WITH (fastupdate = off);
  CREATE TABLE unindexed (seq bigint PRIMARY KEY REFERENCES session_rows ON DELETE CASCADE);
  INSERT INTO unindexed SELECT seq FROM session_rows;
  CREATE FUNCTION note_unindexed() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    INSERT INTO ${SCHEMA}.unindexed VALUES (NEW.seq) ON CONFLICT DO NOTHING;
    RETURN NULL;
  END $$;
  CREATE TRIGGER session_written AFTER INSERT OR UPDATE ON session_rows
    FOR EACH ROW EXECUTE FUNCTION note_unindexed();

  CREATE FUNCTION announce_event() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM pg_notify('${CHANGES_CHANNEL}', NEW.conversation);
    RETURN NULL;
  END $$;
  CREATE TRIGGER event_logged AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION announce_event();

  CREATE FUNCTION tell_channels() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    DELETE FROM ${SCHEMA}.channel_records WHERE session_id = OLD.id AND kind = 'aside';
    UPDATE ${SCHEMA}.channel_records SET kind = 'open' WHERE session_id = OLD.id;
    RETURN NULL;
  END $$;
  CREATE TRIGGER session_deleted AFTER DELETE ON session_rows
    FOR EACH ROW EXECUTE FUNCTION tell_channels();

  CREATE FUNCTION announce_all() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM pg_notify('${CHANGES_CHANNEL}', '');
    RETURN NULL;
  END $$;
  CREATE TRIGGER away_switched AFTER UPDATE ON named_values
    FOR EACH ROW WHEN (NEW.name = 'away') EXECUTE FUNCTION announce_all();

  -- A total is the sum of its parts, so that connections seldom queue for the same row.
  CREATE TABLE session_totals (
    project_dir text COLLATE "C" NOT NULL,
    asked_by text COLLATE "C" NOT NULL,
    part integer NOT NULL,
    total bigint NOT NULL,
    PRIMARY KEY (project_dir, asked_by, part)
  );
  INSERT INTO session_totals SELECT project_dir, asked_by, 0, count(*) FROM session_rows GROUP BY 1, 2;

  CREATE FUNCTION count_session() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_OP <> 'INSERT' THEN
      INSERT INTO ${SCHEMA}.session_totals AS totals
        VALUES (OLD.project_dir, OLD.asked_by, pg_backend_pid() % 32, -1)
        ON CONFLICT (project_dir, asked_by, part) DO UPDATE SET total = totals.total - 1;
    END IF;
    IF TG_OP <> 'DELETE' THEN
      INSERT INTO ${SCHEMA}.session_totals AS totals
        VALUES (NEW.project_dir, NEW.asked_by, pg_backend_pid() % 32, 1)
        ON CONFLICT (project_dir, asked_by, part) DO UPDATE SET total = totals.total + 1;
    END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER session_counted AFTER INSERT OR UPDATE OF project_dir, asked_by OR DELETE
    ON session_rows FOR EACH ROW EXECUTE FUNCTION count_session();
`;

/**
 * Those servers read the format only when they start. The planner calls an immutable function, so
 * their statements fail even where no row matches.
 */
const REFUSE_FORMAT_1_SERVERS = `
  CREATE FUNCTION refuse_old_server() RETURNS boolean IMMUTABLE LANGUAGE plpgsql AS $$
  BEGIN
    RAISE EXCEPTION '${RESTART_ADVICE}';
  END $$;
  CREATE VIEW sessions AS SELECT *, conversation AS asker_id, untold AS undelivered
    FROM session_rows WHERE refuse_old_server() WITH CHECK OPTION;
  CREATE VIEW whole_sessions AS SELECT *, conversation AS asker_id, untold AS undelivered
    FROM session_documents WHERE refuse_old_server();
  CREATE VIEW shared_values AS SELECT * FROM named_values WHERE refuse_old_server() WITH CHECK OPTION;
`;

/** Append only: a released migration never changes. */
export const MIGRATIONS: Migration[] = [
  [FORMAT_1],
  [FORMAT_2_TABLES, convertSessions, FORMAT_2_DERIVED, REFUSE_FORMAT_1_SERVERS],
];
