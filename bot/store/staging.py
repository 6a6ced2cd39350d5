"""This module turns an export back into a database of its own, in the current format.

The rows go into the schema of the export's own format, and the ordinary migrations take them from there. So importing
needs no knowledge of what any format changed.
"""

import hashlib
import json
import sqlite3
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import ijson

from bot.game.animals import ANIMALS
from bot.game.modes import MODES
from bot.game.requests import Request
from bot.refusal import TerminalRefusal
from bot.store import daily_puzzles, lists, sheets
from bot.store.document import Document, Spool, canonical, canonical_pieces
from bot.store.export import GAME_TABLES, JSON_COLUMNS, LADDER_TABLES, SERVER_TABLES, SUMMARY_KEYS, Row, export, is_id
from bot.store.files import migrate, migrations, reading, writing
from bot.wordlists.report import decode_report
from bot.words.arrays import WordArray, word_array
from bot.words.moves import RULES
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS

Check = Callable[[Any], object]  # A check returns what to store for a value, or raises.

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, ijson.JSONError)


class BadExport(TerminalRefusal):
    pass


def stage(source: Path, staged: Path) -> dict[int, str]:
    """Write the database `staged`, and return a digest of each server's data."""
    copy = staged.with_suffix(".json")
    try:
        document = Document(source, copy)
        version = document.format()
        if version > len(migrations()):
            raise BadExport(f"{source} was written by a newer Morph (format {version}). Upgrade Morph first.")
        migrate(staged, version)
        with writing(staged) as db:
            digests = _Stager(db).fill(document)
        migrate(staged, keep_copy=False)
        _check_live_games(staged)
        _check_puzzles_and_sheets(staged)
        deque(export(staged), maxlen=0)  # Whatever comes in must be able to go out again.
    except _MALFORMED as error:
        raise BadExport(f"{source} is not a whole Morph export ({error!r:.200}).") from None
    finally:
        copy.unlink(missing_ok=True)
    return digests


def _check_live_games(staged: Path) -> None:
    """Check that each live game has its words. No foreign key says so, since a finished game may outlive them.

    A negative version is a language's shared list, which every database can make.
    """
    sql = """
        SELECT id FROM games WHERE status = 'active' AND (
            version_id >= 0 AND version_id NOT IN (SELECT id FROM list_versions)
            OR theme_version_id IS NOT NULL AND theme_version_id NOT IN (SELECT id FROM list_versions)
        )
    """
    with reading(staged) as db:
        if game := db.execute(sql).fetchone():
            raise ValueError(f"the words of game {game[0]} are missing")


def _check_puzzles_and_sheets(staged: Path) -> None:
    with reading(staged) as db:
        db.row_factory = sqlite3.Row
        deque(map(daily_puzzles.assemble, db.execute("SELECT * FROM daily_puzzles")), maxlen=0)
        deque(map(sheets.assemble, db.execute("SELECT * FROM sheets")), maxlen=0)


class _Stager:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._columns = cache(self._read_columns)

    def fill(self, document: Document) -> dict[int, str]:
        """Store the document's servers, and return a digest of each one's JSON `[server, games]`."""
        digests = {}
        separators: dict[str, str] = {}
        for server in document.servers():
            digest = digests[server["server_id"]] = hashlib.sha256(b"[")
            for piece in canonical_pieces(server):
                digest.update(piece.encode())
            digest.update(b", [")
            self._server(server)
        for game in document.games():
            server_id = game["server_id"]
            digests[server_id].update((separators.get(server_id, "") + canonical(game)).encode())
            separators[server_id] = ", "
            self._game(game)
        for digest in digests.values():
            digest.update(b"]]")
        return {int(server_id): digest.hexdigest() for server_id, digest in digests.items()}

    def _server(self, server: Row) -> None:
        ZoneInfo(server["time_zone"])  # An unknown zone would break every game there.
        children = self._take(server, ("list_versions", *SERVER_TABLES))
        self._insert("servers", [server])
        for version in children.pop("list_versions"):
            self._version(version, server["server_id"])
        for table, rows in children.items():
            self._insert(table, rows, server_id=server["server_id"])

    def _version(self, version: Row, server_id: str) -> None:
        decode_report(report := json.dumps(version["report"]))
        self._insert("list_versions", [{"id": version["id"], "report": report}], server_id=server_id)
        everyday = None if version.get("everyday") is None else _by_length(version["everyday"])
        ages = None if version.get("ages") is None else dict(zip(version["everyday"], version["ages"], strict=True))
        beside = {n: bytes(map(ages.__getitem__, own.tolist())) for n, own in (everyday or {}).items() if ages}
        lengths = lists.pack_all(_by_length(version["words"]), everyday, version.get("clues", {}), beside or None)
        for length, packed in lengths.items():
            blobs = {name: blob for name, blob in packed._asdict().items() if name in self._columns("list_words")}
            self._insert("list_words", [blobs], version_id=version["id"], length=length)

    def _game(self, game: Row) -> None:
        children = self._take(game, ("ladders", *GAME_TABLES))
        ladders = children.pop("ladders")
        self._insert("games", [{name: value for name, value in game.items() if name not in SUMMARY_KEYS}])
        for table, rows in children.items():
            self._insert(table, rows, game_id=game["id"])
        for ladder in ladders:
            children = self._take(ladder, LADDER_TABLES)
            self._insert("ladders", [ladder], game_id=game["id"])
            for table, rows in children.items():
                self._insert(table, rows, game_id=game["id"], seat=ladder["seat"])

    def _take(self, parent: Row, tables: Iterable[str]) -> dict[str, Iterable[Row]]:
        """Take out the rows of those tables that this format has."""
        taken = {table: parent.pop(table) for table in tables if self._columns(table)}
        if odd := [table for table, rows in taken.items() if not isinstance(rows, list | Spool)]:
            raise ValueError(f"not an array: {', '.join(odd)}")
        return taken

    def _read_columns(self, table: str) -> dict[str, Check | None]:
        """Column names come from the schema, never from the file."""
        names = self._db.execute("SELECT name FROM pragma_table_info(?)", [table])
        return {name: _id if is_id(name) else _CHECKS.get(name) for (name,) in names}

    def _insert(self, table: str, rows: Iterable[Row], **parent: object) -> None:
        columns = self._columns(table)

        def values(own: Row) -> list[object]:
            row = own | parent
            if row.keys() != columns.keys():
                raise ValueError(f"missing or unknown in {table}: {', '.join(sorted(row.keys() ^ columns.keys()))}")
            return [
                check(row[name]) if check and row[name] is not None else row[name] for name, check in columns.items()
            ]

        try:
            if rows:
                self._db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(columns))})", map(values, rows))
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError) as error:
            raise ValueError(f"cannot store {table}: {error}") from None


def _id(value: object) -> int:
    return int(str(value))


def _word(word: str) -> str:
    """Check a stored word more loosely than a typed one, so that whatever a release stored stays valid."""
    if not (MIN_LETTERS <= len(word) <= MAX_LETTERS and word.isprintable()) or " " in word:
        raise ValueError(f"{word!r} is not a word")
    return word


_CHECKS: dict[str, Check] = {
    "rules": lambda name: RULES[name].name,
    "animal": lambda number: range(len(ANIMALS)).index(number),
    "mode": lambda name: MODES[name].name,
    "options": lambda options: Request.parse(options) and options,
    **dict.fromkeys(("word", "start", "end"), _word),
    **dict.fromkeys(JSON_COLUMNS, lambda value: json.dumps(dict(value), separators=(",", ":"))),
}


def _by_length(words: list[str]) -> dict[int, WordArray]:
    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(_word(word))
    return {length: word_array(group, length) for length, group in by_length.items()}
