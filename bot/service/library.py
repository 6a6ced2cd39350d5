"""Graphs for the words in play: built when first needed, off the event loop, and shared."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import cache
from typing import Any, TypeVar

from bot import bundled
from bot.game.model import Game, Vocabulary
from bot.service.memory import Cache, Locks
from bot.service.servers import Servers
from bot.store import exceptions, lists
from bot.store.database import Database
from bot.words.compass import Compass
from bot.words.graph import Graph
from bot.words.limits import MB
from bot.words.puzzles import Puzzles
from bot.words.report import Report

Built = TypeVar("Built", Graph, Compass, Puzzles)

CAPACITY = 32 * MB


class Library:
    def __init__(self, db: Database, servers: Servers) -> None:
        self._db = db
        self._servers = servers
        self._cache: Cache[Any] = Cache(CAPACITY)
        self._building = Locks()

    async def version_in_use(self, server_id: int) -> int | None:
        slot = (await lists.slots(self._db, server_id)).get(self._servers[server_id].list_name)
        return slot.version_id if slot else None

    async def vocabulary(self, server_id: int, length: int) -> Vocabulary:
        """What a game begun now would accept."""
        ruled = await exceptions.load(self._db, server_id, length)
        added = frozenset(word for word, allowed in ruled.items() if allowed)
        return Vocabulary(await self.version_in_use(server_id), length, added, frozenset(ruled) - added)

    async def report(self, version_id: int | None) -> Report:
        return _bundled_report() if version_id is None else await lists.report(self._db, version_id)

    async def graph(self, vocabulary: Vocabulary) -> Graph:
        return await self._once(vocabulary, lambda: self._build(vocabulary))

    async def for_game(self, game: Game, *standing: str) -> tuple[Vocabulary, Graph]:
        """The game's words. An upgrade may have dropped its ends, or a word it stands on: those are put back."""
        graph = await self.graph(game.vocabulary)
        if missing := [word for word in (game.start, game.end, *standing) if word not in graph]:
            vocabulary = game.vocabulary.allowing(*missing)
            return vocabulary, await self.graph(vocabulary)
        return game.vocabulary, graph

    async def compass(self, game: Game, current: str, *, everyday: bool = False) -> Compass:
        vocabulary, graph = await self.for_game(game, current)
        key = vocabulary, game.end, everyday
        return await self._once(key, lambda: asyncio.to_thread(Compass, graph, game.end, everyday=everyday))

    async def puzzles(self, vocabulary: Vocabulary) -> Puzzles:
        graph = await self.graph(vocabulary)
        return await self._once((vocabulary, Puzzles), lambda: asyncio.to_thread(Puzzles, graph))

    async def _build(self, vocabulary: Vocabulary) -> Graph:
        version_id, length = vocabulary.version_id, vocabulary.length
        if vocabulary.added or vocabulary.removed:
            base = await self.graph(Vocabulary(version_id, length))
            return await asyncio.to_thread(base.amended, vocabulary.added, vocabulary.removed)
        packed = None if version_id is None else await lists.packed_length(self._db, version_id, length)
        return await asyncio.to_thread(_index, packed, length)

    async def _once(self, key: Hashable, build: Callable[[], Awaitable[Built]]) -> Built:
        built: Built | None = self._cache.get(key)
        if built is None:
            async with self._building[key]:
                if (built := self._cache.get(key)) is None:
                    built = await build()
                    self._cache.put(key, built, built.nbytes + 2000)  # the objects around the arrays weigh too
        return built


def _index(packed: bytes | None, length: int) -> Graph:
    return Graph(bundled.words(length) if packed is None else lists.unpack(packed, length), bundled.marking(length))


@cache
def _bundled_report() -> Report:
    return lists.decode_report(bundled.report_json())
