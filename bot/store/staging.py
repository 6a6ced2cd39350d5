"""Turning an export back into a database of its own, in the current format.

The rows go into the schema of the export's own format, and the ordinary migrations take them from there.
So importing needs no knowledge of what any format changed.
"""

import hashlib
import io
import json
import shutil
import sqlite3
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import ijson

from bot.refusal import TerminalRefusal
from bot.store import lists
from bot.store.export import GAME_TABLES, LADDER_TABLES, SERVER_TABLES, SUMMARY_KEYS, Row, export, is_id
from bot.store.files import migrate, migrations, writing
from bot.wordlists.report import decode_report
from bot.words.arrays import WordArray, word_array
from bot.words.moves import RULES
from bot.words.spelling import MAX_LETTERS, MIN_LETTERS

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, ijson.JSONError)


class BadExport(TerminalRefusal):
    pass


def stage(source: Path, staged: Path) -> dict[int, str]:
    """Write the database `staged`, and return a digest of each server's data."""
    document = staged.with_suffix(".json")
    try:
        _copy_as_utf8(source, document)
        (version,) = _items(document, "format", first_only=True)
        if version > len(migrations()):
            raise BadExport(f"{source} was written by a newer Morph (format {version}). Upgrade Morph first.")
        migrate(staged, max(version, 1))
        with writing(staged) as db:
            digests = _Stager(db).fill(document)
        migrate(staged, keep_copy=False)
        deque(export(staged), maxlen=0)  # whatever comes in must be able to go out again
    except _MALFORMED as error:
        raise BadExport(f"{source} is not a whole Morph export ({error!r:.200}).") from None
    finally:
        document.unlink(missing_ok=True)
    return digests


def _copy_as_utf8(source: Path, copy: Path) -> None:
    """PowerShell saves as UTF-16, and a pipe can be read only once."""
    with source.open("rb") as raw, copy.open("w", encoding="utf-8") as target:
        shutil.copyfileobj(io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4])), target)


def _items(document: Path, where: str, *, first_only: bool = False) -> Iterator[Any]:
    with document.open("rb") as stream:
        for item in ijson.items(stream, where, use_float=True):
            yield item
            if first_only:
                return


class _Stager:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._columns = cache(self._read_columns)

    def fill(self, document: Path) -> dict[int, str]:
        """Each digest is that of the JSON `[server, games]`, fed a game at a time."""
        digests = {}
        separators: dict[str, str] = {}
        for server in _items(document, "servers.item"):
            digests[server["server_id"]] = hashlib.sha256(f"[{json.dumps(server, sort_keys=True)}, [".encode())
            self._server(server)
        for game in _items(document, "games.item"):
            server_id = game["server_id"]
            digests[server_id].update((separators.get(server_id, "") + json.dumps(game, sort_keys=True)).encode())
            separators[server_id] = ", "
            self._game(game)
        for digest in digests.values():
            digest.update(b"]]")
        return {int(server_id): digest.hexdigest() for server_id, digest in digests.items()}

    def _server(self, server: Row) -> None:
        ZoneInfo(server["time_zone"])  # an unknown one would break every game there
        versions, children = server.pop("list_versions"), self._take(server, SERVER_TABLES)
        self._insert("servers", [server])
        for version in versions:
            self._version(version, server["server_id"])
        for table, rows in children.items():
            self._insert(table, rows, server_id=server["server_id"])

    def _version(self, version: Row, server_id: str) -> None:
        decode_report(report := json.dumps(version["report"]))
        self._insert("list_versions", [{"id": version["id"], "report": report}], server_id=server_id)
        everyday = None if version.get("everyday") is None else _by_length(version["everyday"])
        for length, packed in lists.pack_all(_by_length(version["words"]), everyday, version.get("clues", {})).items():
            blobs = {name: blob for name, blob in packed._asdict().items() if name in self._columns("list_words")}
            self._insert("list_words", [blobs], version_id=version["id"], length=length)

    def _game(self, game: Row) -> None:
        ladders, children = game.pop("ladders"), self._take(game, GAME_TABLES)
        row = {name: json.dumps(value) if name == "details" else value for name, value in game.items()}
        self._insert("games", [{name: value for name, value in row.items() if name not in SUMMARY_KEYS}])
        for table, rows in children.items():
            self._insert(table, rows, game_id=game["id"])
        for ladder in ladders:
            children = self._take(ladder, LADDER_TABLES)
            self._insert("ladders", [ladder], game_id=game["id"])
            for table, rows in children.items():
                self._insert(table, rows, game_id=game["id"], seat=ladder["seat"])

    def _take(self, parent: Row, tables: Iterable[str]) -> dict[str, list[Row]]:
        """Take out the rows of those tables that this format has."""
        return {table: parent.pop(table) for table in tables if self._columns(table)}

    def _read_columns(self, table: str) -> list[str]:
        return [name for (name,) in self._db.execute("SELECT name FROM pragma_table_info(?)", [table])]

    def _insert(self, table: str, rows: list[Row], **parent: object) -> None:
        """Column names come from the schema, never from the file."""
        columns = self._columns(table)
        for own in rows:
            row = own | parent
            if odd := row.keys() ^ set(columns):
                raise ValueError(f"missing or unknown in {table}: {', '.join(sorted(odd))}")
            try:
                values = [_value(name, row[name]) for name in columns]
                self._db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", values)
            except (sqlite3.IntegrityError, sqlite3.ProgrammingError) as error:
                raise ValueError(f"cannot store {table}: {error}") from None


def _value(column: str, value: Any) -> Any:
    if value is None:
        return None
    if column == "rules":
        return RULES[value].name
    if column in ("word", "start", "end"):
        return _word(value)
    return int(str(value)) if is_id(column) else value


def _word(word: str) -> str:
    """Looser than what a player may type, so that whatever a release stored stays valid."""
    if not (MIN_LETTERS <= len(word) <= MAX_LETTERS and word.isprintable()) or " " in word:
        raise ValueError(f"{word!r} is not a word")
    return word


def _by_length(words: list[str]) -> dict[int, WordArray]:
    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(_word(word))
    return {length: word_array(group, length) for length, group in by_length.items()}
