"""The words in play are indexed when they are first needed, off the event loop, and shared between games."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import nullcontext
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache

from bot import bundled
from bot.game.advice import Adviser
from bot.game.model import Game, Theme, Vocabulary
from bot.messages import ENGLISH
from bot.service.locks import Locks
from bot.service.words.language_lists import LanguageLists, is_shared
from bot.sources import ThemeWords, clue_book, indexed, source_of
from bot.store import lists, overrides
from bot.store.database import Database
from bot.store.lists import Packed
from bot.wordlists.report import Report, bundled_report
from bot.wordlists.tagging import tagged
from bot.words.arrays import word_array
from bot.words.graph.distances import Distances
from bot.words.graph.index import Graph
from bot.words.limits import MB
from bot.words.moves import MoveRule
from bot.words.puzzles.clues import ClueTable
from bot.words.puzzles.source import PuzzleSource
from bot.words.tags import Lexicon, Tag
from bot.worksheets.word_sums import themed_source

Built = TypeVar("Built", PuzzleSource, Distances)
T = TypeVar("T")

_BIG = 8 * MB
_SLOW_WORDS = 15_000  # A search among more words is slow enough to be queued.
_GAMES_REMEMBERED = 5000


def _cache(capacity: int) -> LRUCache[Hashable, Any]:
    """Return a cache with room for at least four values, so that a huge list is not indexed for every move."""
    return LRUCache(capacity, lambda built: min(built.nbytes + 2000, capacity // 4))


class SourceCache:
    def __init__(self, db: Database, shared: LanguageLists) -> None:
        self._db = db
        self._shared = shared
        # There are two caches, so that one server's huge list and everyone's small ones do not evict each other.
        self._small, self._big = _cache(32 * MB), _cache(256 * MB)
        self._reports: LRUCache[int, Report] = LRUCache(200)
        # A game's entry says whether all its words are in its list.
        self._intact: LRUCache[int, bool] = LRUCache(_GAMES_REMEMBERED)
        self._building = Locks()
        self._slow_searches = asyncio.Semaphore(1)

    async def search(self, graph: Graph, work: Callable[[], T]) -> T:
        """Do work on a graph in a thread. Big graphs take turns, so that they cannot keep every thread busy."""
        async with self._slow_searches if len(graph) > _SLOW_WORDS else nullcontext():
            return await asyncio.to_thread(work)

    async def report(self, version_id: int | None) -> Report:
        if version_id is None:
            return bundled_report()
        if version_id not in self._reports:
            read = self._shared.report if is_shared(version_id) else partial(lists.report, self._db)
            self._reports[version_id] = await read(version_id)
        return self._reports[version_id]

    async def vocabulary(
        self, server_id: int, version_id: int | None, rule: MoveRule, length: int, theme: Theme | None = None
    ) -> Vocabulary:
        """Return a list's vocabulary, with the server's exceptions as they are now."""
        lengths, rulings = rule.lengths(length), await overrides.load(self._db, server_id)
        ruled = frozenset(word for word in rulings if len(word) in lengths)
        if not ruled:
            return Vocabulary(version_id, rule, lengths, theme=theme)
        added = frozenset(word for word in ruled if rulings[word])
        return Vocabulary(version_id, rule, lengths, added, ruled - added, theme)

    async def theme_words(self, theme: Theme, version_id: int | None) -> ThemeWords:
        """Return a theme's words and clues, for use with that version of a list."""
        if theme.version_id is None:
            language = (await self.report(version_id)).language
            # A game of an earlier release may have an English theme over any list.
            return ThemeWords(
                bundled.theme(theme.name, language or ENGLISH) or bundled.theme(theme.name), is_bundled=True
            )
        words: dict[str, str] = {}
        for length, packed in (await lists.packed(self._db, theme.version_id)).items():
            words |= dict.fromkeys(lists.unpack(packed.words, length).tolist(), "") | lists.unpack_clues(packed)
        return ThemeWords(words)

    async def source(self, vocabulary: Vocabulary) -> PuzzleSource:
        known: PuzzleSource | None = self._cached(vocabulary)
        if known:
            return known
        plain = Vocabulary(vocabulary.version_id, vocabulary.rule, vocabulary.lengths)
        if vocabulary == plain:
            return await self._build_once(plain, plain, lambda: self._index(plain))
        base = await self.source(plain)
        theme = await self.theme_words(vocabulary.theme, vocabulary.version_id) if vocabulary.theme else None
        amend = partial(themed_source, base.graph, base.clues, theme, vocabulary.added, vocabulary.removed)
        return await self._build_once(vocabulary, vocabulary, lambda: self.search(base.graph, amend))

    async def for_game(self, game: Game) -> PuzzleSource:
        return await self.source(await self._words_of(game))

    async def distances(self, game: Game, target: str, excluded: Tag | None = None) -> Distances:
        key = (vocabulary := await self._words_of(game)), target, excluded
        known: Distances | None = self._cached(key)
        if known:
            return known
        graph = (await self.source(vocabulary)).graph
        measure = partial(Distances, graph, target, None if excluded is None else graph.lexicon.having(excluded))
        return await self._build_once(key, vocabulary, lambda: self.search(graph, measure))

    async def adviser(self, game: Game, target: str) -> Adviser:
        return Adviser(await self.distances(game, target, game.excluded_tags), await self.distances(game, target))

    async def _words_of(self, game: Game) -> Vocabulary:
        """Return a game's vocabulary, with any end or current word that an upgrade dropped put back."""
        if self._intact.get(game.id):
            return game.vocabulary
        graph, ends = (await self.source(game.vocabulary)).graph, {game.start, game.end or game.start}
        dropped = {word for word in ends.union(*(ladder.words for ladder in game.ladders)) if word not in graph}
        self._intact[game.id] = not dropped
        return game.vocabulary.allowing(*dropped & {*ends, *(ladder.current for ladder in game.ladders)})

    async def _index(self, plain: Vocabulary) -> PuzzleSource:
        version_id, lengths, language = plain.version_id, plain.lengths, (await self.report(plain.version_id)).language
        read = self._shared.packed if is_shared(version_id or 0) else partial(lists.packed, self._db)
        packed = {} if version_id is None else await read(version_id, lengths)
        has_own = bool((await self.report(version_id)).clues)

        def index() -> PuzzleSource:
            parts = [_unpacked(packed.get(n), n, language) if version_id else bundled.lexicon(n) for n in lengths]
            own = ClueTable(b"".join(map(lists.clue_lines, packed.values()))) if has_own else None
            clues = clue_book(language or max(parts, key=lambda part: len(part.words)).language, lengths, own)
            return source_of(indexed(parts, plain.rule, clues), clues)

        async with self._slow_searches if len(lengths) > 1 else nullcontext():
            return await asyncio.to_thread(index)

    def _cached(self, key: Hashable) -> Any:
        return self._small.get(key) or self._big.get(key)

    async def _build_once(self, key: Hashable, words: Vocabulary, build: Callable[[], Awaitable[Built]]) -> Built:
        # Each loaded list builds one thing at a time, or one server could keep every thread busy.
        async with self._building[words.version_id or key]:
            built: Built | None = self._cached(key)
            if built is None:
                built = await build()
                (self._big if max(built.graph.nbytes, built.nbytes) > _BIG else self._small)[key] = built
        return built


def _unpacked(packed: Packed | None, length: int, language: str | None) -> Lexicon:
    if packed is None:
        return tagged(word_array([], length), language)
    everyday = None if packed.everyday is None else lists.unpack(packed.everyday, length)
    return tagged(lists.unpack(packed.words, length), language, everyday, packed.ages)
