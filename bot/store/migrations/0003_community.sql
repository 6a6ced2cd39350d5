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
