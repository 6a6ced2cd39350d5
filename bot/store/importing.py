"""An import brings whole servers in from exports."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from bot.game.places import Place, place_with
from bot.store import erasure
from bot.store.files import migrate, writing
from bot.store.staging import BadExport, stage


@dataclass(slots=True)
class Imported:
    servers: int = 0
    games: int = 0
    repeated: int = 0  # These servers were imported before, from the same data.
    elsewhere: int = 0  # These servers belong to other shards.


def import_servers(
    path: Path, exports: Iterable[Path], belongs: Callable[[Place], bool], *, replace: bool = False
) -> Imported:
    """Import the servers that belong here, in one transaction."""
    migrate(path)
    outcome = Imported()
    # The folder is beside the database, since the system's temporary folder may be in memory.
    with writing(path) as db, tempfile.TemporaryDirectory(dir=path.parent) as folder:
        db.execute("PRAGMA defer_foreign_keys = ON")
        for number, source in enumerate(exports):
            digests = stage(source, staged_path := Path(folder, f"{number}.db"))
            with writing(staged_path) as staged:
                for server_id, digest in digests.items():
                    if not belongs(place_with(server_id)):
                        outcome.elsewhere += 1
                    elif _make_room(db, server_id, digest, replace):
                        outcome.servers += 1
                        continue
                    else:
                        outcome.repeated += 1
                    _drop(staged, server_id)
                outcome.games += staged.execute("SELECT count(*) FROM games").fetchone()[0]
                _copy(staged, db, source)
    return outcome


def _make_room(db: sqlite3.Connection, server_id: int, digest: str, replace: bool) -> bool:
    """Prepare to import a server. Return False if the same data has been imported before."""
    if replace:
        _drop(db, server_id)
    elif db.execute("SELECT 1 FROM imports WHERE server_id = ? AND digest = ?", (server_id, digest)).fetchone():
        return False
    elif db.execute("SELECT 1 FROM servers WHERE server_id = ?", (server_id,)).fetchone():
        raise BadExport(f"This database already holds server {server_id}. Use --replace to overwrite its data.")
    db.execute("INSERT INTO imports VALUES (?, ?)", (server_id, digest))
    return True


def _drop(db: sqlite3.Connection, server_id: int) -> None:
    for statement in erasure.drop_server(server_id):
        db.execute(*statement)


def _copy(staged: sqlite3.Connection, db: sqlite3.Connection, source: Path) -> None:
    """Copy the staged tables. Parents go first, because SQLite slows down while any row lacks its parent."""
    tables = [name for (name,) in staged.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    for table in sorted(tables, key=lambda table: (table != "servers", table != "games")):
        rows = staged.execute(f"SELECT * FROM {table}")
        try:
            db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows)
        except sqlite3.IntegrityError as error:
            raise BadExport(f"{source} holds data that Morph cannot store ({error}).") from None
