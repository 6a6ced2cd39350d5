"""Long histories are made by copying rows, since playing them would take a quarter of an hour."""

import sqlite3
from contextlib import closing
from pathlib import Path

_NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :copies)"


def copy_game(database: Path, copies: int, server_id: int | None = None) -> None:
    """Add copies of the last won channel game, as games older than any other."""
    with closing(sqlite3.connect(database)) as db, db:
        won = "SELECT max(id) FROM games WHERE mode = 'channel' AND status = 'won' AND server_id = ifnull(?, server_id)"
        (model,), (first,) = db.execute(won, [server_id]).fetchone(), db.execute("SELECT min(id) FROM games").fetchone()
        for table, key in (("games", "id"), ("ladders", "game_id"), ("moves", "game_id")):
            names = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(":first - n" if name == key else f'"{name}"' for name in names)
            sql = f"{_NUMBERS} INSERT INTO {table} SELECT {values} FROM {table}, numbers WHERE {key} = :model"
            db.execute(sql, {"copies": copies, "first": first, "model": model})
