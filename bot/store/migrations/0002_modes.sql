-- `games` and `scores` are rebuilt without their checks on mode and length, so that a new mode or move rule
-- needs no migration. A negative server id is one person's direct messages.

CREATE TABLE new_games (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER,  -- NULL where the game is its starter's own, as a daily is
    starter_id INTEGER NOT NULL,
    start TEXT NOT NULL,
    "end" TEXT,  -- NULL, like par, where there is no target
    par INTEGER,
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
    removed TEXT NOT NULL,
    rules TEXT NOT NULL DEFAULT 'classic',
    theme TEXT,
    theme_version_id INTEGER,  -- NULL for a bundled theme
    difficulty TEXT,
    left_open TEXT NOT NULL DEFAULT '',  -- the options that its starter left to the settings, between spaces
    language TEXT,
    automatic INTEGER NOT NULL DEFAULT 0,
    ended_by_id INTEGER,
    announced INTEGER NOT NULL DEFAULT 1,
    due_at REAL,  -- when it ends by itself, which may be before its deadline
    details TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(details))  -- its mode's own; never holds an id
) STRICT;
INSERT INTO new_games (
    id, mode, server_id, channel_id, starter_id, start, "end", par, scored, started_at, touched_at, status,
    ended_at, deadline, scoreboard_id, number, version_id, added, removed, due_at
) SELECT *, deadline FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE INDEX games_by_server ON games (server_id);
CREATE INDEX games_by_channel ON games (channel_id, mode) WHERE channel_id IS NOT NULL;
CREATE UNIQUE INDEX live_games ON games (channel_id) WHERE status = 'active' AND channel_id IS NOT NULL;
CREATE INDEX live_versions ON games (version_id) WHERE (status = 'active' OR NOT announced) AND version_id IS NOT NULL;
CREATE INDEX live_themes ON games (theme_version_id)
    WHERE (status = 'active' OR NOT announced) AND theme_version_id IS NOT NULL;
CREATE UNIQUE INDEX own_games ON games (server_id, starter_id, number) WHERE status = 'active' AND channel_id IS NULL;
CREATE INDEX unannounced_games ON games (id) WHERE NOT announced;

CREATE TABLE new_scores (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period TEXT NOT NULL,  -- all, 2026-01 or 2026-W01; or unranked, for the games that only `stats` counts
    player_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    over_par INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, player_id, mode)
) STRICT, WITHOUT ROWID;
INSERT INTO new_scores SELECT * FROM scores;
DROP TABLE scores;
ALTER TABLE new_scores RENAME TO scores;

ALTER TABLE ladders ADD COLUMN start TEXT;  -- NULL is the game's

CREATE TABLE sidelined (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    leaving INTEGER NOT NULL,  -- 1: waiting to be forgotten. 0: no longer scoring
    PRIMARY KEY (game_id, player_id, leaving)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaving_players ON sidelined (game_id) WHERE leaving;

-- For a choice, NULL leaves it to the server, and then to the operator's config.
ALTER TABLE servers ADD COLUMN rules TEXT;
ALTER TABLE servers ADD COLUMN theme TEXT;
ALTER TABLE servers ADD COLUMN autoplay INTEGER;
ALTER TABLE servers ADD COLUMN replies TEXT;
ALTER TABLE servers ADD COLUMN language TEXT;

CREATE TABLE channel_settings (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    length INTEGER,
    difficulty TEXT CHECK (difficulty IN ('easy', 'medium', 'hard', 'expert')),
    rules TEXT,
    theme TEXT,
    take_turns INTEGER,
    autoplay INTEGER,
    replies TEXT,
    language TEXT,
    list_name TEXT,
    PRIMARY KEY (server_id, channel_id)
) STRICT, WITHOUT ROWID;

ALTER TABLE lists ADD COLUMN channel_id INTEGER;  -- for Undo: the channel that the last load was confined to
ALTER TABLE list_words ADD COLUMN everyday BLOB;  -- packed like the words; NULL where their frequency is not known
ALTER TABLE list_words ADD COLUMN clues BLOB;  -- a word, a tab and its clue on each line; UTF-8, zlib

CREATE TABLE themes (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    version_id INTEGER NOT NULL REFERENCES list_versions,
    PRIMARY KEY (server_id, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX themes_by_version ON themes (version_id);

CREATE TABLE seen_pairs (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    start TEXT NOT NULL,
    "end" TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (server_id, start, "end")
) STRICT, WITHOUT ROWID;

-- Rare words are kept too, since which words are everyday depends on the list in use.
CREATE TABLE atlas (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    word TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    charted_at REAL NOT NULL,
    PRIMARY KEY (server_id, word)
) STRICT, WITHOUT ROWID;
INSERT INTO atlas
SELECT server_id, word, player_id, min(played_at) FROM moves JOIN games ON games.id = game_id
WHERE mode = 'channel' GROUP BY server_id, word;

ALTER TABLE daily_results ADD COLUMN undos INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_results ADD COLUMN solved INTEGER NOT NULL DEFAULT 1;
ALTER TABLE daily_results ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
