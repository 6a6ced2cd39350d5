"""Bringing whole servers in from exports."""

import hashlib
import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.refusal import Refusal
from bot.store import erasure, lists
from bot.store.export import FORMAT, LADDER_TABLES, SERVER_TABLES, Row, is_id
from bot.store.files import migrate, writing
from bot.words.graph import word_array


class BadExport(Refusal):
    pass


@dataclass(slots=True)
class Imported:
    servers: int = 0
    games: int = 0
    repeated: int = 0  # servers that this very data was imported for before
    elsewhere: int = 0  # servers that belong to other shards


def import_servers(
    path: Path, exports: Iterable[tuple[str, bytes]], belongs: Callable[[int], bool], *, replace: bool = False
) -> Imported:
    """Import the servers that belong here from each (name, content), in one transaction."""
    migrate(path)
    outcome = Imported()
    with writing(path) as db:
        for name, content in exports:
            try:
                for server, games in _servers(name, content):
                    if belongs(int(server["server_id"])):
                        _import_server(db, server, games, outcome, replace)
                    else:
                        outcome.elsewhere += 1
            except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
                raise BadExport(f"{name} is not a whole Morph export ({error!r:.200}).") from None
            except (sqlite3.IntegrityError, sqlite3.ProgrammingError) as error:
                raise BadExport(f"{name} holds data that Morph cannot store ({error}).") from None
    return outcome


def _servers(name: str, content: bytes) -> list[tuple[Row, list[Row]]]:
    document = json.loads(content)
    if document["format"] > FORMAT:
        raise BadExport(f"{name} was written by a newer Morph (format {document['format']}). Upgrade Morph first.")
    games: dict[str, list[Row]] = {server["server_id"]: [] for server in document["servers"]}
    for game in document["games"]:
        games[game["server_id"]].append(game)
    return [(server, games[server["server_id"]]) for server in document["servers"]]


def _import_server(db: sqlite3.Connection, server: Row, games: list[Row], outcome: Imported, replace: bool) -> None:
    server_id = int(server["server_id"])
    digest = hashlib.sha256(json.dumps([server, games], sort_keys=True).encode()).hexdigest()
    if replace:
        for statement in erasure.drop_server(server_id):
            db.execute(*statement)
    elif db.execute("SELECT 1 FROM imports WHERE server_id = ? AND digest = ?", (server_id, digest)).fetchone():
        outcome.repeated += 1
        return
    elif db.execute("SELECT 1 FROM servers WHERE server_id = ?", (server_id,)).fetchone():
        raise BadExport(f"This database already holds server {server_id}. Use --replace to overwrite its data.")
    ZoneInfo(server["time_zone"])  # an unknown one would break every game there
    children = {table: server.pop(table) for table in ("list_versions", *SERVER_TABLES)}
    _insert(db, "servers", [server])
    for version in children.pop("list_versions"):
        _import_version(db, server_id, version)
    for table, rows in children.items():
        _insert(db, table, rows, server_id=server_id)
    for game in games:
        _import_game(db, game)
    _insert(db, "imports", [{"digest": digest}], server_id=server_id)
    outcome.servers += 1
    outcome.games += len(games)


def _import_version(db: sqlite3.Connection, server_id: int, version: Row) -> None:
    by_length = defaultdict(list)
    for word in version["words"]:
        by_length[len(word)].append(word)
    packed = {length: lists.pack(word_array(words, length)) for length, words in by_length.items()}
    report = lists.decode_report(json.dumps(version["report"]))
    for statement in lists.add_version(server_id, int(version["id"]), report, packed):
        db.execute(*statement)


def _import_game(db: sqlite3.Connection, game: Row) -> None:
    ladders, votes = game.pop("ladders"), game.pop("votes")
    game.pop("ladder", None)  # a summary of the moves, for people and scripts
    _insert(db, "games", [game])
    _insert(db, "votes", votes, game_id=game["id"])
    for ladder in ladders:
        children = {table: ladder.pop(table) for table in LADDER_TABLES}
        _insert(db, "ladders", [ladder], game_id=game["id"])
        for table, rows in children.items():
            _insert(db, table, rows, game_id=game["id"], seat=ladder["seat"])


def _insert(db: sqlite3.Connection, table: str, rows: list[Row], **parent: object) -> None:
    """Column names come from the schema, never from the file."""
    columns = [column[0] for column in db.execute(f"SELECT * FROM {table} LIMIT 0").description]
    for own in rows:
        row = own | parent
        if odd := row.keys() ^ set(columns):
            raise ValueError(f"missing or unknown in {table}: {', '.join(sorted(odd))}")
        values = [int(str(row[name])) if is_id(name) and row[name] is not None else row[name] for name in columns]
        db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", values)
