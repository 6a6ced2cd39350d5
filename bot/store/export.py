"""An export is all that is stored, as JSON. Rows keep their column names, and are nested under what they belong to."""

import json
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from bot.game.modes import MODES
from bot.store import games, lists
from bot.store.files import back_up, format_of, migrate, migrations, reading

SERVER_TABLES = (
    "lists",
    "exceptions",
    "requests",
    "scores",
    "daily_results",
    "daily_finds",
    "daily_puzzles",
    "daily_openings",
    "share_cards",
    "season_absentees",
    "notices",
    "channel_settings",
    "themes",
    "seen_pairs",
    "atlas",
    "theme_turns",
    "composed",
    "roles",
    "role_holders",
    "reminders",
    "timetable",
    "barred",
    "devices",
    "rooms",
    "room_players",
    "sheets",
)
GAME_TABLES = ("votes", "sidelined", "disqualified")
LADDER_TABLES = ("moves", "hints")
JSON_COLUMNS = ("details", "more_settings")
SUMMARY_KEYS = ("ladder", "route")  # A game's mode adds these keys, for people and scripts to read.

Row = dict[str, Any]


@cache
def is_id(column: str) -> bool:
    """Tell whether a column holds ids, which an export writes as strings because JSON readers round such numbers."""
    return column == "id" or column.endswith("_id")


def export(path: Path, server_id: int | None = None) -> Iterator[str]:
    """Yield the document, with a server or a game on each line.

    It is read a row at a time, so memory does not grow with the history.
    """
    with reading(path) as db:
        if format_of(db, path) == len(migrations()):
            yield from _document(db, server_id)
            return
    with tempfile.TemporaryDirectory() as folder:  # A copy is migrated, so that an older database is left as it is.
        back_up(path, copy := Path(folder, path.name))
        migrate(copy, keep_copy=False)
        yield from export(copy, server_id)


def _document(db: sqlite3.Connection, server_id: int | None) -> Iterator[str]:
    db.row_factory = sqlite3.Row
    only = ("", []) if server_id is None else ("WHERE server_id = ?", [server_id])
    yield f'{{"format": {len(migrations())},\n"servers": ['
    yield from _lines(_server(db, row) for row in db.execute(f"SELECT * FROM servers {only[0]} ORDER BY 1", only[1]))
    yield '\n],\n"games": ['
    rows = db.execute(f"SELECT * FROM games {only[0]} ORDER BY 1", only[1])
    yield from _lines([json.dumps(_game(db, row))] for row in rows)
    yield "\n]}\n"


def _lines(lines: Iterator[Iterable[str]]) -> Iterator[str]:
    for number, pieces in enumerate(lines):
        yield ",\n" if number else "\n"
        yield from pieces


def _exported(row: sqlite3.Row, *parent_keys: str) -> Row:
    return {
        name: str(value) if value is not None and is_id(name) else json.loads(value) if name in JSON_COLUMNS else value
        for name, value in zip(row.keys(), row, strict=True)
        if name not in parent_keys
    }


def _server(db: sqlite3.Connection, row: sqlite3.Row) -> Iterator[str]:
    yield json.dumps(_exported(row)).removesuffix("}")
    for table in ("list_versions", *SERVER_TABLES):
        yield f', "{table}": ['
        wanted = f"NOT ({lists.KEPT_ONLY_FOR_UNDO})" if table == "list_versions" else "1"
        sql = f"SELECT * FROM {table} AS version WHERE server_id = ?1 AND {wanted} ORDER BY 1, 2"
        children = db.execute(sql, [row["server_id"]])
        for number, child in enumerate(children):
            exported = _version(db, child) if table == "list_versions" else _exported(child, "server_id")
            yield f"{', ' if number else ''}{json.dumps(exported)}"
        yield "]"
    yield "}"


def _version(db: sqlite3.Connection, row: sqlite3.Row) -> Row:
    report = json.loads(row["report"])
    version = _exported(row, "server_id") | {"report": report}
    version |= {"words": [], "everyday": None, "ages": None, "clues": {}}
    sql = "SELECT length, words, everyday, clues, ages FROM list_words WHERE version_id = ? ORDER BY length"
    for length, *blobs in db.execute(sql, [row["id"]]):
        packed = lists.Packed(*blobs)
        version["words"] += lists.unpack(packed.words, length).tolist()
        version["clues"] |= lists.unpack_clues(packed)
        if packed.everyday is not None:
            version["everyday"] = (version["everyday"] or []) + lists.unpack(packed.everyday, length).tolist()
        if packed.ages is not None:
            version["ages"] = [*(version["ages"] or []), *packed.ages]
    return version


def _game(db: sqlite3.Connection, row: sqlite3.Row) -> Row:
    parts = {table: db.execute(games.select_part(table), [row["id"]]).fetchall() for table in games.PARTS}
    game = games.assemble(dict(row), parts)
    ladders: dict[int, Row] = {
        ladder["seat"]: _exported(ladder, "game_id") | {table: [] for table in LADDER_TABLES}
        for ladder in parts["ladders"]
    }
    for table in LADDER_TABLES:
        for child in parts[table]:
            ladders[child["seat"]][table].append(_exported(child, "game_id", "seat"))
    others = {table: [_exported(child, "game_id") for child in parts[table]] for table in GAME_TABLES}
    return _exported(row) | {"ladders": [*ladders.values()]} | others | MODES[game.mode].summary(game)
