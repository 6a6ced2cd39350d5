"""The running bot has one connection that writes, in shared commits, and two that read."""

import asyncio
import secrets
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import aiosqlite

from bot.refusal import StorageError
from bot.store.files import WRITER_PRAGMAS, as_storage_errors, migrate, read_only_uri

Statement = tuple[str, Sequence[object]]

_TRIES_TO_EMPTY_LOG = 20
_LOCK_TIMEOUT_MS = 800  # A locked file is waited for only this long, because Discord allows 3 s for the whole answer.


def upsert(table: str, columns: Sequence[str]) -> str:
    """Return SQL that inserts or updates a row by its first column. REPLACE would delete the row's children."""
    updates = ", ".join(f"{name} = excluded.{name}" for name in columns[1:])
    return (
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))}) "
        f"ON CONFLICT ({columns[0]}) DO UPDATE SET {updates}"
    )


@dataclass(slots=True)
class _Write:
    statements: Sequence[Statement]
    then: Callable[[], object] | None
    settled: asyncio.Event = field(default_factory=asyncio.Event)
    error: Exception | None = None


class Database:
    """Writes that arrive during one commit share the next, so a busy bot syncs the disk once for many moves."""

    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection  # The reader sees only committed rows, and never holds up a move.
    _scanner: aiosqlite.Connection  # The scanner takes the long reads, so that short ones need not queue.

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections = AsyncExitStack()
        self._waiting: list[_Write] = []
        self._committer: asyncio.Task[None] | None = None
        self._waits_for_locks = True
        self._last_id = 0
        self._writing = asyncio.Lock()
        self.on_commit: Callable[[float], object] = lambda seconds: None

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path)
        with as_storage_errors(self.path):
            # The first statement of a commit begins its transaction, which saves a trip to the writer's thread.
            writer = aiosqlite.connect(self.path, isolation_level="IMMEDIATE", timeout=_LOCK_TIMEOUT_MS / 1000)
            self._writer = await self._connections.enter_async_context(writer)
            await self._writer.executescript(WRITER_PRAGMAS)
            self._reader, self._scanner = await self._open_reader(), await self._open_reader()
        newest = await self.read(
            " UNION ".join(
                f"SELECT max(id) FROM {table}" for table in ("games", "list_versions", "composed", "undoable")
            )
        )
        self._last_id = max(found or 0 for (found,) in newest)

    async def _open_reader(self) -> aiosqlite.Connection:
        reader = aiosqlite.connect(read_only_uri(self.path), uri=True, timeout=_LOCK_TIMEOUT_MS / 1000)
        connection = await self._connections.enter_async_context(reader)
        connection.row_factory = sqlite3.Row
        return connection

    async def close(self) -> None:
        if self._committer:
            await asyncio.wait([self._committer])
        await self._connections.aclose()

    def new_id(self) -> int:
        """Return an id above every earlier one, and random enough to stay unique when a server changes database."""
        self._last_id = max(self._last_id + 1, time.time_ns() // 10**6 << 20 | secrets.randbits(20))
        return self._last_id

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        with as_storage_errors(self.path):
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def scan(self, sql: str, *parameters: object) -> list[Any]:
        with as_storage_errors(self.path):
            return list(await self._scanner.execute_fetchall(sql, parameters))

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, which still holds deleted data. Return False if a long read prevents it."""
        with as_storage_errors(self.path):
            for attempt in range(_TRIES_TO_EMPTY_LOG):
                await asyncio.sleep(attempt * 0.02)
                async with self._writing:
                    await self._set_waiting(False)  # Otherwise every move would wait for the long read too.
                    ((busy, _, _),) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                    await self._set_waiting(True)
                if not busy:
                    return True
        return False

    async def write(self, statements: Sequence[Statement], then: Callable[[], object] | None = None) -> None:
        """Commit all the statements or none. `then` updates memory, and runs if and only if they are on disk."""
        self._waiting.append(write := _Write(statements, then))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        try:
            await write.settled.wait()
        except asyncio.CancelledError:
            # The SQL cannot be called back, so the caller keeps its locks until the outcome is known.
            await write.settled.wait()
            raise
        if write.error:
            raise write.error

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            async with self._writing:
                await self._settle(batch)

    async def _settle(self, batch: list[_Write]) -> None:
        try:
            await self._commit(batch)
        except Exception as error:
            if len(batch) == 1:
                batch[0].error = StorageError(f"{self.path}: {error}")
                batch[0].settled.set()
                return
            for write in batch:  # Each write is tried again by itself, so that a bad one fails alone.
                await self._settle([write])
        else:
            for write in batch:
                try:
                    if write.then:
                        write.then()
                except Exception as error:
                    write.error = error
                write.settled.set()

    async def _commit(self, batch: list[_Write]) -> None:
        began = time.perf_counter()
        try:
            for sql, rows in _bundled(batch):
                await self._writer.executemany(sql, rows)
            await self._writer.commit()
        except BaseException as error:
            await self._writer.rollback()
            await self._set_waiting(not isinstance(error, sqlite3.OperationalError))
            raise
        await self._set_waiting(True)
        self.on_commit(time.perf_counter() - began)

    async def _set_waiting(self, waits: bool) -> None:
        """While the file is locked, stop waiting for it, or each queued move would add its own wait."""
        if waits != self._waits_for_locks:
            self._waits_for_locks = waits
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {_LOCK_TIMEOUT_MS if waits else 0}")


def _bundled(batch: list[_Write]) -> Iterator[tuple[str, list[Sequence[object]]]]:
    """Yield each SQL text with all its rows, so that one call serves many moves. Each write keeps its order."""
    stages: defaultdict[int, defaultdict[str, list[Sequence[object]]]] = defaultdict(lambda: defaultdict(list))
    for write in batch:
        stage, last_sql = 0, ""
        for sql, parameters in write.statements:
            stage, last_sql = stage + (sql != last_sql), sql
            stages[stage][sql].append(parameters)
    for rows in stages.values():
        yield from rows.items()
