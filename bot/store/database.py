"""The running bot's connections: one that writes, in shared commits, and one that reads."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

from bot.refusal import StorageError
from bot.store.files import WRITER_PRAGMAS, migrate, read_only_uri, translating

Statement = tuple[str, Sequence[object]]

_PATIENCE_MS = 800  # with a locked file; Discord allows 3 s for the whole answer


def upsert(table: str, columns: Sequence[str]) -> str:
    """SQL that inserts or updates a row, keyed by its first column. Unlike REPLACE, it spares the row's children."""
    updates = ", ".join(f"{name} = excluded.{name}" for name in columns[1:])
    return (
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))}) "
        f"ON CONFLICT ({columns[0]}) DO UPDATE SET {updates}"
    )


class _Write(NamedTuple):
    statements: Sequence[Statement]
    then: Callable[[], object] | None
    done: asyncio.Future[None]


class Database:
    """Writes that arrive during one commit share the next, so a busy bot syncs the disk once for many moves."""

    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection  # sees committed rows only, and never holds up a move

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections = AsyncExitStack()
        self._waiting: list[_Write] = []
        self._committer: asyncio.Task[None] | None = None
        self._failing = False
        self._last_id = 0

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path)
        with translating(self.path):
            writer = aiosqlite.connect(self.path, isolation_level=None, timeout=_PATIENCE_MS / 1000)
            self._writer = await self._connections.enter_async_context(writer)
            # Without secure_delete, what a member had erased would stay readable in free pages.
            await self._writer.executescript(WRITER_PRAGMAS + "PRAGMA secure_delete = ON;")
            reader = aiosqlite.connect(read_only_uri(self.path), uri=True, timeout=_PATIENCE_MS / 1000)
            self._reader = await self._connections.enter_async_context(reader)
        newest = await self.read("SELECT max(id) FROM games UNION SELECT max(id) FROM list_versions")
        self._last_id = max(found or 0 for (found,) in newest)

    async def close(self) -> None:
        if self._committer:
            await asyncio.wait([self._committer])
        await self._connections.aclose()

    def new_id(self) -> int:
        """Rising, and random enough to stay unique when servers move between databases."""
        self._last_id = max(self._last_id + 1, time.time_ns() // 10**6 << 20 | secrets.randbits(20))
        return self._last_id

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        with translating(self.path):
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def write(self, statements: Sequence[Statement], then: Callable[[], object] | None = None) -> None:
        """Commit all the statements or none. `then` updates memory, and runs if and only if they are on disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(statements, then, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        try:
            await asyncio.shield(done)
        except asyncio.CancelledError:
            # The SQL cannot be called back, so the caller keeps its locks until the outcome is known.
            await asyncio.gather(asyncio.shield(done), return_exceptions=True)
            raise

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)

    async def _settle(self, batch: list[_Write]) -> None:
        try:
            await self._commit([statement for write in batch for statement in write.statements])
        except Exception as error:
            if len(batch) == 1:
                batch[0].done.set_exception(StorageError(f"{self.path}: {error}"))
                return
            for write in batch:  # so that one bad write fails alone
                await self._settle([write])
        else:
            for write in batch:
                if write.then:
                    write.then()
                write.done.set_result(None)

    async def _commit(self, statements: list[Statement]) -> None:
        try:
            await self._writer.execute("BEGIN IMMEDIATE")
            for sql, run in groupby(statements, key=lambda statement: statement[0]):
                await self._writer.executemany(sql, [parameters for _, parameters in run])
            await self._writer.commit()
        except BaseException as error:
            await self._writer.rollback()
            await self._set_failing(isinstance(error, sqlite3.OperationalError))
            raise
        await self._set_failing(False)

    async def _set_failing(self, failing: bool) -> None:
        """While the file is locked, stop waiting for it, or each queued move would add its own wait."""
        if failing != self._failing:
            self._failing = failing
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {0 if failing else _PATIENCE_MS}")
