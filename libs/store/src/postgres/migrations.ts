export const SCHEMA = 'askfirst';
export const CHANGES_CHANNEL = 'askfirst_changes';

/** Append only: a released migration never changes. */
export const MIGRATIONS = [
  `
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
  `,
];
