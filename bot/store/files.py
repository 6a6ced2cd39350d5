"""This module opens, locks, migrates, copies and checks the database file."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

import filelock

from bot import bundled
from bot.refusal import StorageError

# Without fullfsync, macOS reports a write as done while it is still in the drive's cache.
# Without secure_delete, what a member had erased would stay readable in free pages.
WRITER_PRAGMAS = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;
"""


@contextmanager
def as_storage_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"{path}: {error}") from error


class InUse(StorageError):
    """Another Morph holds the database's lock."""


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Hold the lock that `run` and `import` share. The system drops it when the process dies."""
    lock = filelock.FileLock(f"{path.resolve()}.lock", blocking=False)
    with as_storage_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise InUse(f"{path} is in use by another Morph. Stop it, or set another storage.path.") from None
    try:
        yield
    finally:
        lock.release()


def migrations() -> list[str]:
    """Return the migration scripts. Script n takes a database from format n to format n + 1."""
    scripts = [script for script in files("bot.store").joinpath("migrations").iterdir() if script.name.endswith(".sql")]
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda script: script.name)]


def read_only_uri(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield a consistent, read-only view of the database, which is safe while the bot runs."""
    if not path.is_file():
        raise StorageError(f"There is no database at {path}. `morph run` creates it.")
    with as_storage_errors(path), closing(sqlite3.connect(read_only_uri(path), uri=True, isolation_level=None)) as db:
        db.execute("BEGIN")
        yield db


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield a connection whose transaction is committed only if the block raises no error."""
    with as_storage_errors(path), closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(WRITER_PRAGMAS + "BEGIN IMMEDIATE;")
        yield db
        db.commit()


def format_of(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations()):
        raise StorageError(f"{path} was written by a newer Morph (format {version}). Upgrade Morph to open it.")
    if not version and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StorageError(f"{path} is some other program's database. Set another storage.path.")
    return version


def migrate(path: Path, to: int | None = None, *, keep_copy: bool = True) -> None:
    """Create the database, or bring it to a format (by default the current one) in one transaction."""
    version, scripts = 0, migrations()[:to]
    if path.exists():
        with reading(path) as db:
            version = format_of(db, path)
    if version == len(scripts):
        return
    if version and keep_copy:
        back_up(path, _copy_of_format(path, version))
    with as_storage_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            # With foreign keys on, dropping a table to rebuild it would delete every row that refers to it.
            # The steps run as one script, since `executescript` commits what is open. Closing undoes a failure.
            steps = "\n".join(scripts[version:])
            db.create_function("first_table", 1, _first_table, deterministic=True)
            db.executescript(f"{WRITER_PRAGMAS} PRAGMA foreign_keys = OFF; BEGIN; {steps}")
            if orphan := db.execute("PRAGMA foreign_key_check").fetchone():
                raise StorageError(f"{path} was not upgraded: rows of {orphan[0]} would have lost their {orphan[2]}.")
            db.execute(f"PRAGMA user_version = {len(scripts)}")
            db.commit()


def upgrade_copies(path: Path) -> list[Path]:
    """Return the copies of older formats that `migrate` has left beside the database."""
    copies = (_copy_of_format(path, version) for version in range(1, len(migrations())))
    return [copy for copy in copies if copy.exists()]


def _copy_of_format(path: Path, version: int) -> Path:
    return path.with_name(f"{path.name}.format{version}.bak")


def _first_table(number: int) -> str | None:
    """Return a daily of the first table as JSON, for the migration that stores the days already played."""
    table = bundled.dailies()
    return json.dumps([(line := table[number - 1]).start, line.end, line.par]) if 1 <= number <= len(table) else None


def back_up(path: Path, copy: Path) -> None:
    """Write a self-contained copy. It appears under its name only once it is whole."""
    partial = copy.with_name(f"{copy.name}.partial")
    with reading(path) as db, as_storage_errors(copy):
        try:
            with closing(sqlite3.connect(partial)) as target:
                db.backup(target)
                target.execute("PRAGMA journal_mode = DELETE")
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


def examine(path: Path) -> str:
    """Describe a healthy database, or raise with what is wrong."""
    with reading(path) as db:
        version = format_of(db, path)
        (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise StorageError(f"{path} is damaged ({verdict}). Restore a backup.")
    return f"{path}: format {version}, intact, SQLite {sqlite3.sqlite_version}"
