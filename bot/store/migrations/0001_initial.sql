-- Times are Unix seconds. Every column that holds an id is named `id` or `..._id`: the export relies on it.
-- Player 0 is a member who asked to be forgotten.

CREATE TABLE servers (
    server_id INTEGER PRIMARY KEY,
    prefix TEXT,
    channels TEXT NOT NULL DEFAULT '' CHECK (channels NOT GLOB '*[^0-9 ]*'),  -- ids between spaces
    length INTEGER,
    difficulty TEXT CHECK (difficulty IN ('easy', 'medium', 'hard', 'expert')),
    take_turns INTEGER NOT NULL DEFAULT 0,
    time_zone TEXT NOT NULL DEFAULT 'UTC',
    daily_channel_id INTEGER,
    daily_role_id INTEGER,
    daily_posted INTEGER NOT NULL DEFAULT 0,
    list_name TEXT NOT NULL DEFAULT 'default',
    removed_at REAL
) STRICT;

CREATE TABLE list_versions (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    report TEXT NOT NULL CHECK (json_valid(report))
) STRICT;
CREATE INDEX list_versions_by_server ON list_versions (server_id);

CREATE TABLE list_words (
    version_id INTEGER NOT NULL REFERENCES list_versions ON DELETE CASCADE,
    length INTEGER NOT NULL,
    words BLOB NOT NULL,  -- sorted, joined without separators, UTF-8, zlib
    PRIMARY KEY (version_id, length)
) STRICT;

CREATE TABLE lists (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    version_id INTEGER NOT NULL REFERENCES list_versions,
    -- For Undo: what this name held, and the list that was in use, before the last load.
    previous_version_id INTEGER REFERENCES list_versions,
    previous_in_use TEXT,
    PRIMARY KEY (server_id, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX lists_by_version ON lists (version_id);
CREATE INDEX lists_by_previous_version ON lists (previous_version_id);

CREATE TABLE exceptions (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    word TEXT NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (server_id, word)
) STRICT, WITHOUT ROWID;

CREATE TABLE requests (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    word TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, word, player_id)
) STRICT, WITHOUT ROWID;

-- A daily game is one player's attempt at one puzzle.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL CHECK (mode IN ('channel', 'race', 'daily')),
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER CHECK ((channel_id IS NULL) = (mode = 'daily')),
    starter_id INTEGER NOT NULL,
    start TEXT NOT NULL,
    "end" TEXT NOT NULL CHECK (length("end") = length(start)),
    par INTEGER NOT NULL,
    scored INTEGER NOT NULL,
    started_at REAL NOT NULL,
    touched_at REAL NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('active', 'won', 'given_up', 'ended')),
    ended_at REAL,
    deadline REAL,
    scoreboard_id INTEGER,
    number INTEGER,
    version_id INTEGER,  -- NULL is the bundled list; a finished game may outlive its version
    added TEXT NOT NULL,  -- the exceptions that a live game plays with, between spaces
    removed TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_server ON games (server_id);
CREATE UNIQUE INDEX live_games ON games (channel_id) WHERE status = 'active' AND channel_id IS NOT NULL;
CREATE INDEX live_versions ON games (version_id) WHERE status = 'active' AND version_id IS NOT NULL;
CREATE UNIQUE INDEX open_dailies ON games (server_id, starter_id, number) WHERE status = 'active' AND mode = 'daily';

CREATE TABLE ladders (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    owner_id INTEGER,  -- NULL is the whole channel
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE moves (
    game_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    number INTEGER NOT NULL,
    word TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    played_at REAL NOT NULL,
    points INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    undone INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat, number),
    FOREIGN KEY (game_id, seat) REFERENCES ladders ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE hints (
    game_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    number INTEGER NOT NULL,
    word TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat, number),
    FOREIGN KEY (game_id, seat) REFERENCES ladders ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE votes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;

-- Running totals, so that stats and leaderboards never read the history.
CREATE TABLE scores (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period TEXT NOT NULL,  -- all, 2026-01 or 2026-W01
    player_id INTEGER NOT NULL,
    mode TEXT NOT NULL CHECK (mode IN ('channel', 'race', 'daily')),
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    over_par INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, player_id, mode)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_results (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    ladder TEXT NOT NULL,
    hints INTEGER NOT NULL,
    on_time INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    PRIMARY KEY (server_id, player_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_results_by_number ON daily_results (server_id, number);

CREATE TABLE daily_finds (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    ladder TEXT NOT NULL,
    PRIMARY KEY (server_id, number, ladder)
) STRICT, WITHOUT ROWID;

-- The last two tables describe this file, not a server, and are not exported.
CREATE TABLE imports (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    digest TEXT NOT NULL,
    PRIMARY KEY (server_id, digest)
) STRICT, WITHOUT ROWID;

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
