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
