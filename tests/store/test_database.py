import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.refusal import StorageError
from bot.store import facts, files
from bot.store.database import Database


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "a #1?.db")
    await database.open()
    yield database
    await database.close()


async def test_commits_are_synced(db):
    pragmas = [await db._writer.execute_fetchall(f"PRAGMA {name}") for name in ("journal_mode", "synchronous")]
    assert pragmas == [[("wal",)], [(2,)]]


async def test_a_bad_write_fails_whole_and_alone(db):
    bad = [facts.remember("half", "x"), ("INSERT INTO facts VALUES (NULL, NULL)", ())]
    writes = (db.write([facts.remember("a", "x")]), db.write(bad), db.write([facts.remember("b", "x")]))
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [isinstance(outcome, StorageError) for outcome in outcomes] == [False, True, False]
    assert await db.read("SELECT name FROM facts") == [("a",), ("b",)]


@pytest.mark.parametrize("turns", range(1, 5))
async def test_after_a_cancelled_write_memory_and_disk_agree(db, turns):
    memory = []
    task = asyncio.create_task(db.write([facts.remember("a", "x")], lambda: memory.append(("a",))))
    for _ in range(turns):
        await asyncio.sleep(0)
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
    assert await db.read("SELECT name FROM facts") == memory == [("a",)]
    await db.write([facts.remember("b", "x")])


def schema(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


def test_a_migration_that_fails_halfway_changes_nothing(tmp_path, monkeypatch):
    path, released = tmp_path / "morph.db", files.migrations()
    files.migrate(path)
    before = schema(path)
    monkeypatch.setattr(files, "migrations", lambda: [*released, "DROP TABLE votes; NOT SQL;"])
    with pytest.raises(StorageError):
        files.migrate(path)
    assert schema(path) == before
    monkeypatch.setattr(files, "migrations", lambda: [*released, "CREATE TABLE more (x);"])
    files.migrate(path)
    assert schema(path)[0] == len(released) + 1
    assert schema(tmp_path / f"morph.db.format{len(released)}.bak") == before


@pytest.mark.parametrize(("script", "cause"), [("PRAGMA user_version = 99", "newer"), ("CREATE TABLE t (x)", "other")])
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, script, cause):
    path = tmp_path / "morph.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        files.migrate(path)
    assert path.read_bytes() == before
