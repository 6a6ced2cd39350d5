-- A setting that has no column of its own is kept in `more_settings`, so that a new one needs no migration.
ALTER TABLE servers ADD COLUMN more_settings TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(more_settings));
ALTER TABLE channel_settings ADD COLUMN more_settings TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(more_settings));

ALTER TABLE servers ADD COLUMN last_post INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN season_settled TEXT NOT NULL DEFAULT '';
-- Morph fills this in when it next starts, with the first whole month from then on.
ALTER TABLE servers ADD COLUMN tiebreak_from TEXT;
UPDATE servers SET last_post = daily_posted, season_settled = season_posted;

-- A person has one try at a daily, so their games and results are now looked up across servers.
CREATE INDEX games_by_player ON games (starter_id, mode, number) WHERE channel_id IS NULL;
CREATE INDEX live_games_by_player ON games (starter_id) WHERE status = 'active' AND channel_id IS NULL;
CREATE INDEX daily_results_by_player ON daily_results (player_id, number, on_time);

-- A try is unspoiled if its player had not been shown the answer. Only such a try counts in a second server.
ALTER TABLE daily_results ADD COLUMN unspoiled INTEGER NOT NULL DEFAULT 0;
UPDATE daily_results SET unspoiled = on_time;
-- A climb has the hints and wrong answers of each rung here, as in "0,0 1,2".
ALTER TABLE daily_results ADD COLUMN marks TEXT NOT NULL DEFAULT '' CHECK (marks NOT GLOB '*[^0-9, ]*');

-- An unfinished daily has been opened in these servers, besides the one where it began.
CREATE TABLE daily_openings (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, mode, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_openings_by_player ON daily_openings (player_id, mode, number);

-- A day's puzzle is kept as it was first dealt, so that a release may change the tables and the words.
CREATE TABLE daily_puzzles (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    mode TEXT NOT NULL,
    start TEXT NOT NULL,
    "end" TEXT NOT NULL,
    par INTEGER NOT NULL,
    rules TEXT NOT NULL,
    details TEXT NOT NULL CHECK (json_valid(details)),
    PRIMARY KEY (server_id, number, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_puzzles_by_number ON daily_puzzles (number, mode);

INSERT OR IGNORE INTO daily_puzzles
SELECT server_id, number, mode, start, "end", par, rules, details FROM games WHERE number IS NOT NULL ORDER BY id;

-- `first_table` gives a line of data/daily.txt. Its lines were the dailies until format 4 replaced them from 362 on.
WITH RECURSIVE posted (server_id, number, last) AS (
    SELECT server_id, min(daily_posted, 362), daily_posted FROM servers WHERE daily_posted > 0
    UNION ALL SELECT server_id, number + 1, last FROM posted WHERE number < min(last, 3652)
), known (server_id, number, line) AS (
    SELECT server_id, number, first_table(number) FROM posted
    UNION SELECT server_id, number, first_table(number) FROM daily_results WHERE mode = 'daily'
)
INSERT OR IGNORE INTO daily_puzzles
SELECT server_id, number, 'daily', json_extract(line, '$[0]'), json_extract(line, '$[1]'), json_extract(line, '$[2]'),
    'classic', '{}'
FROM known WHERE line IS NOT NULL;

-- These players were barred or gone when the game ended.
CREATE TABLE disqualified (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;

-- These players had left the server when the month ended.
CREATE TABLE season_absentees (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    month TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, month, player_id)
) STRICT, WITHOUT ROWID;

ALTER TABLE timetable ADD COLUMN delayed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE timetable ADD COLUMN only_on INTEGER;
ALTER TABLE roles ADD COLUMN made_by_morph INTEGER NOT NULL DEFAULT 0;


-- An edit of a member's ladder is kept beside that ladder until it is accepted.
ALTER TABLE composed ADD COLUMN edits_id INTEGER;

-- A member is told these things with their next command.
CREATE TABLE notices (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('ladder_approved', 'ladder_declined', 'word_approved', 'word_declined')),
    subject TEXT NOT NULL,
    PRIMARY KEY (server_id, player_id, kind, subject)
) STRICT, WITHOUT ROWID;

-- For a day, a row says how to take a change back. It belongs to this file's schema, so it is not exported.
CREATE TABLE undoable (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    subject TEXT,  -- A later change of the same subject takes this one's place.
    player_id INTEGER,  -- The row holds this player's data, or with 0 that of several.
    reversal TEXT NOT NULL CHECK (json_valid(reversal)),
    version_id INTEGER,
    other_version_id INTEGER,
    expires_at REAL NOT NULL,
    UNIQUE (server_id, subject)
) STRICT;


-- A channel's shares of one day's puzzles gather in this message.
CREATE TABLE share_cards (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    posted_at REAL NOT NULL,
    PRIMARY KEY (server_id, number, channel_id)
) STRICT, WITHOUT ROWID;

-- A guest has played from these browsers. A fingerprint is the hash of a key, and cannot be used in the key's place.
CREATE TABLE devices (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    fingerprint TEXT PRIMARY KEY,
    seen_at REAL NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_server ON devices (server_id, seen_at);

-- These private links to the page have not been used yet. Neither they nor sign-ins are exported.
CREATE TABLE links (
    fingerprint TEXT PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game_id INTEGER,
    expires_at REAL NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_server ON links (server_id);

-- A member's browser has a row for each game that they have opened in it by a link.
CREATE TABLE sign_ins (
    fingerprint TEXT NOT NULL,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game_id INTEGER,
    expires_at REAL NOT NULL,
    UNIQUE (fingerprint, game_id)
) STRICT;
CREATE INDEX sign_ins_by_player ON sign_ins (player_id);
CREATE INDEX sign_ins_by_server ON sign_ins (server_id);

CREATE TABLE rooms (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE CHECK (code NOT GLOB '*[^a-z0-9]*'),
    is_open INTEGER NOT NULL,
    active_at REAL NOT NULL
) STRICT;

CREATE TABLE room_players (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    animal INTEGER NOT NULL,
    arrival INTEGER NOT NULL,  -- The first to arrive is the room's moderator.
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;

-- All the players on the page share these word lists. They are made from Morph's own data, so they are not exported.
CREATE TABLE language_lists (
    language TEXT PRIMARY KEY,
    release TEXT NOT NULL,
    report TEXT NOT NULL CHECK (json_valid(report))
) STRICT;

CREATE TABLE language_words (
    language TEXT NOT NULL,
    length INTEGER NOT NULL,
    words BLOB NOT NULL,
    everyday BLOB,
    clues BLOB,
    ages BLOB,
    PRIMARY KEY (language, length)
) STRICT;

-- A teacher's lists on the page are kept in her own place. `details` has the draft, and the one that Undo restores.
CREATE TABLE sheets (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    changed_at REAL NOT NULL,
    class_code TEXT UNIQUE CHECK (class_code NOT GLOB '*[^a-z0-9]*'),
    class_used_at REAL NOT NULL,
    size INTEGER NOT NULL,  -- This counts the bytes of `details`, so that adding them up reads only the index.
    details TEXT NOT NULL CHECK (json_valid(details))
) STRICT;
CREATE INDEX sheets_by_server ON sheets (server_id, size);
