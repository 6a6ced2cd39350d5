import asyncio
import re

import pytest

from bot.refusal import StorageError
from bot.store import facts
from bot.store.database import Database
from tests.service.club import serving


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "a #1?.db")
    await database.open()
    yield database
    await database.close()


async def names(db):
    return [name for (name,) in await db.read("SELECT name FROM facts")]


async def test_commits_are_synced_and_what_is_deleted_is_overwritten(db):
    wanted = {"journal_mode": "wal", "synchronous": 2, "fullfsync": 1, "secure_delete": 1, "foreign_keys": 1}
    assert {name: (await db._writer.execute_fetchall(f"PRAGMA {name}"))[0][0] for name in wanted} == wanted


async def test_a_bad_write_fails_whole_and_alone(db):
    bad = [facts.remember("half", "x"), ("INSERT INTO facts VALUES (NULL, NULL)", ())]
    writes = (db.write([facts.remember("a", "x")]), db.write(bad), db.write([facts.remember("b", "x")]))
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [isinstance(outcome, StorageError) for outcome in outcomes] == [False, True, False]
    assert await names(db) == ["a", "b"]


@pytest.mark.parametrize("turns", range(1, 5))
async def test_after_a_cancelled_write_memory_and_disk_agree(db, turns):
    memory = []
    task = asyncio.create_task(db.write([facts.remember("a", "x")], lambda: memory.append("a")))
    for _ in range(turns):
        await asyncio.sleep(0)
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
    assert await names(db) == memory == ["a"]
    await db.write([facts.remember("b", "x")])


async def test_writes_that_share_a_commit_each_keep_their_order(db):
    def forget(name):
        return "DELETE FROM facts WHERE name = ?", (name,)

    commits = []
    db.on_commit = commits.append
    await asyncio.gather(
        db.write([facts.remember("a", "x"), forget("a")]), db.write([forget("b"), facts.remember("b", "x")])
    )
    assert await names(db) == ["b"]
    assert len(commits) == 1


async def test_a_write_whose_follow_up_raises_holds_up_no_other(tmp_path):
    await (db := Database(tmp_path / "morph.db")).open()
    try:
        writes = [db.write([facts.remember(name, "x")], then) for name, then in (("a", [].pop), ("b", list))]
        outcomes = await asyncio.wait_for(asyncio.gather(*writes, return_exceptions=True), 10)
    finally:
        await db.close()
    assert [type(outcome) for outcome in outcomes] == [IndexError, type(None)]


async def test_start_up_reads_no_finished_game(tmp_path, monkeypatch):
    plans, read = [], Database.read

    async def explained(db, sql, *parameters):
        plans.extend(row["detail"] for row in await read(db, f"EXPLAIN QUERY PLAN {sql}", *parameters))
        return await read(db, sql, *parameters)

    monkeypatch.setattr(Database, "read", explained)
    monkeypatch.setattr(Database, "scan", explained)
    async with serving(tmp_path / "morph.db"):
        scans = [plan for plan in plans if re.match(r"SCAN (games|moves|ladders)\b", plan)]
    assert scans == ["SCAN games USING INDEX unannounced_games"]
