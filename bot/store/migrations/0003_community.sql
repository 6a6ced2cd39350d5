ALTER TABLE hints ADD COLUMN answer TEXT NOT NULL DEFAULT '';  -- the word that it led to

DROP INDEX own_games;
CREATE UNIQUE INDEX own_games ON games (server_id, starter_id, mode, number)
    WHERE status = 'active' AND channel_id IS NULL;
CREATE INDEX timed_games ON games (due_at) WHERE status = 'active' AND due_at IS NOT NULL;

-- Dailies whose answer a player has seen, as salted hashes that name nobody and soon expire. Not exported.
CREATE TABLE seen_answers (
    digest BLOB PRIMARY KEY,
    expires_at REAL NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN age INTEGER;
ALTER TABLE channel_settings ADD COLUMN age INTEGER;
ALTER TABLE games ADD COLUMN age INTEGER;
ALTER TABLE list_words ADD COLUMN ages BLOB;  -- a byte beside each everyday word; NULL where they are not known

ALTER TABLE themes ADD COLUMN title TEXT;  -- as its admin typed it

-- The words of each theme that have been dealt since it was last gone through.
CREATE TABLE theme_turns (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    theme TEXT NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (server_id, theme, word)
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN compose TEXT NOT NULL DEFAULT 'review' CHECK (compose IN ('review', 'on', 'off'));
ALTER TABLE games ADD COLUMN author_id INTEGER;  -- of a ladder that a member wrote

CREATE TABLE composed (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    stage TEXT NOT NULL CHECK (stage IN ('draft', 'waiting', 'approved'))
) STRICT;
CREATE INDEX composed_by_server ON composed (server_id);

-- A day has more than one puzzle now, so the mode joins the key.
CREATE TABLE new_daily_results (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    ladder TEXT NOT NULL,
    hints INTEGER NOT NULL,
    on_time INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    undos INTEGER NOT NULL DEFAULT 0,  -- or wrong answers, where those count
    solved INTEGER NOT NULL DEFAULT 1,
    shared INTEGER NOT NULL DEFAULT 0,
    mode TEXT NOT NULL DEFAULT 'daily',
    seconds INTEGER,
    PRIMARY KEY (server_id, player_id, number, mode)
) STRICT, WITHOUT ROWID;
INSERT INTO new_daily_results SELECT *, 'daily', NULL FROM daily_results;
DROP TABLE daily_results;
ALTER TABLE new_daily_results RENAME TO daily_results;
CREATE INDEX daily_results_by_number ON daily_results (server_id, number);

ALTER TABLE servers ADD COLUMN daily_hour INTEGER NOT NULL DEFAULT 0 CHECK (daily_hour BETWEEN 0 AND 23);
ALTER TABLE servers ADD COLUMN season_posted TEXT NOT NULL DEFAULT '';  -- the last month announced, as 2026-01
ALTER TABLE servers ADD COLUMN reminded INTEGER NOT NULL DEFAULT 0;  -- the last number reminded of

CREATE TABLE roles (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id INTEGER NOT NULL,
    purpose TEXT NOT NULL CHECK (purpose IN ('champion', 'streak', 'notify')),
    days INTEGER NOT NULL,  -- of a streak
    channel_id INTEGER NOT NULL,  -- where it was set, and where trouble is told
    trouble TEXT NOT NULL,  -- the last that was told
    PRIMARY KEY (server_id, role_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE role_holders (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    confirmed INTEGER NOT NULL,  -- a row is written before Discord is asked, so that a crash strands no role
    PRIMARY KEY (server_id, role_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE reminders (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE barred (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE timetable (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    weekday INTEGER CHECK (weekday BETWEEN 0 AND 6),  -- from Monday; NULL is every day
    minute INTEGER NOT NULL CHECK (minute BETWEEN 0 AND 1439),  -- of the day, in the server's zone
    options TEXT NOT NULL,
    noticed INTEGER NOT NULL,  -- these two are days, numbered as the dailies are
    started INTEGER NOT NULL,
    PRIMARY KEY (server_id, number)
) STRICT, WITHOUT ROWID;
