"""Everything stored, as JSON. Rows keep their column names, and are nested under what they belong to."""

import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.refusal import StorageError
from bot.store import lists
from bot.store.files import format_of, migrations, reading

FORMAT = 1
SERVER_TABLES = ("lists", "exceptions", "requests", "scores", "daily_results", "daily_finds")
LADDER_TABLES = ("moves", "hints")

Row = dict[str, Any]


def is_id(column: str) -> bool:
    """Ids are strings in an export, because JSON readers round numbers of this size."""
    return column == "id" or column.endswith("_id")


def export(path: Path, server_id: int | None = None) -> Iterator[str]:
    """The document in pieces, a server or a game a line, so that memory does not grow with the history."""
    with reading(path) as db:
        if format_of(db, path) != len(migrations()):
            raise StorageError(f"{path} is in an older format. Start `morph run` once to upgrade it.")
        only = {} if server_id is None else {"server_id": server_id}
        yield f'{{"format": {FORMAT},\n"servers": ['
        yield from _lines(_server(db, row) for row in _rows(db, "servers", "server_id", **only))
        yield '\n],\n"games": ['
        yield from _lines(_game(db, row) for row in _rows(db, "games", "id", **only))
        yield "\n]}\n"


def _lines(rows: Iterator[Row]) -> Iterator[str]:
    for number, row in enumerate(rows):
        yield f"{',' if number else ''}\n{json.dumps(row)}"


def _rows(db: sqlite3.Connection, table: str, order: str = "1, 2, 3", **where: object) -> Iterator[Row]:
    condition = " AND ".join(f"{column} = ?" for column in where) or "true"
    cursor = db.execute(f"SELECT * FROM {table} WHERE {condition} ORDER BY {order}", list(where.values()))
    columns = [(column[0], is_id(column[0])) for column in cursor.description]
    for values in cursor:
        yield {
            name: str(value) if as_text and value is not None else value
            for (name, as_text), value in zip(columns, values, strict=True)
        }


def _children(db: sqlite3.Connection, table: str, order: str = "1, 2, 3", **parent: object) -> list[Row]:
    rows = _rows(db, table, order, **parent)
    return [{name: value for name, value in row.items() if name not in parent} for row in rows]


def _server(db: sqlite3.Connection, server: Row) -> Row:
    server["list_versions"] = _children(db, "list_versions", "id", server_id=server["server_id"])
    for version in server["list_versions"]:
        packed = db.execute("SELECT words, length FROM list_words WHERE version_id = ? ORDER BY 2", [version["id"]])
        version["report"] = json.loads(version["report"])
        version["words"] = [word for row in packed for word in lists.unpack(*row).tolist()]
    return server | {table: _children(db, table, server_id=server["server_id"]) for table in SERVER_TABLES}


def _game(db: sqlite3.Connection, game: Row) -> Row:
    game["ladders"] = [
        ladder | {table: _children(db, table, game_id=game["id"], seat=ladder["seat"]) for table in LADDER_TABLES}
        for ladder in _children(db, "ladders", game_id=game["id"])
    ]
    game["votes"] = _children(db, "votes", "player_id", game_id=game["id"])
    if game["mode"] != "race":
        moves = (move for ladder in game["ladders"] for move in ladder["moves"])
        game["ladder"] = [game["start"], *(move["word"] for move in moves if not move["undone"])]
    return game
