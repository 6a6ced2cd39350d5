"""The words in play, indexed when first needed, off the event loop, and shared between games."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from typing import Any, TypeVar

from bot import bundled
from bot.game.advice import Adviser
from bot.game.model import Game, Theme, Vocabulary
from bot.service.locks import Cache, Locks
from bot.sources import source_of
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
from bot.words.puzzles.clues import look_up
from bot.words.puzzles.source import PuzzleSource
from bot.words.tags import Lexicon

Built = TypeVar("Built", PuzzleSource, Distances)

_BIG = 8 * MB
_GAMES_REMEMBERED = 5000


class SourceCache:
    def __init__(self, db: Database) -> None:
        self._db = db
        # Apart, so that one server's huge list neither pushes out everyone's small ones nor is pushed out by them.
        self._small: Cache[Any] = Cache(32 * MB)
        self._big: Cache[Any] = Cache(256 * MB)
        self._reports: Cache[Report] = Cache(200)
        self._whole: Cache[bool] = Cache(_GAMES_REMEMBERED)  # whether all of a game's words are still in its list
        self._building = Locks()

    async def report(self, version_id: int | None) -> Report:
        if version_id is None:
            return bundled_report()
        if (report := self._reports.get(version_id)) is None:
            self._reports.put(version_id, report := await lists.report(self._db, version_id), 1)
        return report

    async def vocabulary(
        self, server_id: int, version_id: int | None, rule: MoveRule, length: int, theme: Theme | None = None
    ) -> Vocabulary:
        """With the server's exceptions as they are now."""
        lengths, rulings = rule.lengths(length), await overrides.load(self._db, server_id)
        ruled = frozenset(word for word in rulings if len(word) in lengths)
        if not ruled:
            return Vocabulary(version_id, rule, lengths, theme=theme)
        added = frozenset(word for word in ruled if rulings[word])
        return Vocabulary(version_id, rule, lengths, added, ruled - added, theme)

    async def theme_words(self, theme: Theme) -> dict[str, str]:
        """Each with its clue, or an empty one."""
        if theme.version_id is None:
            return bundled.theme(theme.name)
        words: dict[str, str] = {}
        for length, packed in (await lists.packed(self._db, theme.version_id)).items():
            words |= dict.fromkeys(lists.unpack(packed.words, length).tolist(), "") | lists.unpack_clues(packed)
        return words

    async def lexicon(self, version_id: int | None, lengths: range) -> Lexicon:
        return (await self._read(version_id, lengths))[0]

    async def source(self, vocabulary: Vocabulary) -> PuzzleSource:
        known: PuzzleSource | None = self._cached(vocabulary)
        if known:
            return known
        plain = Vocabulary(vocabulary.version_id, vocabulary.rule, vocabulary.lengths)
        if vocabulary == plain:
            return await self._once(plain, plain, lambda: self._index(plain))
        base, theme = await self.source(plain), await self.theme_words(vocabulary.theme) if vocabulary.theme else None
        amend = source_of, base.graph, base.clue, theme, vocabulary.added, vocabulary.removed
        return await self._once(vocabulary, vocabulary, lambda: asyncio.to_thread(*amend))

    async def for_game(self, game: Game) -> PuzzleSource:
        return (await self._restored(game))[1]

    async def distances(self, game: Game, target: str, *, everyday: bool = False) -> Distances:
        vocabulary, source = await self._restored(game)
        key = vocabulary, target, everyday
        known: Distances | None = self._cached(key)
        return known or await self._once(
            key, vocabulary, lambda: asyncio.to_thread(Distances, source.graph, target, everyday=everyday)
        )

    async def adviser(self, game: Game, target: str) -> Adviser:
        return Adviser(await self.distances(game, target, everyday=True), await self.distances(game, target))

    async def _restored(self, game: Game) -> tuple[Vocabulary, PuzzleSource]:
        """The game's words. An upgrade may have dropped its ends, or a word it stands on: those are put back."""
        source = await self.source(game.vocabulary)
        if self._whole.get(game.id):
            return game.vocabulary, source
        ends = {game.start, game.end or game.start}
        dropped = {word for word in ends.union(*(ladder.words for ladder in game.ladders)) if word not in source.graph}
        self._whole.put(game.id, not dropped, 1)
        if needed := dropped & {*ends, *(ladder.current for ladder in game.ladders)}:
            vocabulary = game.vocabulary.allowing(*needed)
            return vocabulary, await self.source(vocabulary)
        return game.vocabulary, source

    async def _read(self, version_id: int | None, lengths: range) -> tuple[Lexicon, list[Packed]]:
        if version_id is None:
            return await asyncio.to_thread(lambda: Lexicon.merged([bundled.lexicon(n) for n in lengths])), []
        language, packed = (await self.report(version_id)).language, await lists.packed(self._db, version_id, lengths)
        parts = (_unpacked(packed.get(length), length, language) for length in lengths)
        lexicon = await asyncio.to_thread(lambda: Lexicon.merged(list(parts)))
        return replace(lexicon, language=language or lexicon.language), list(packed.values())

    async def _index(self, plain: Vocabulary) -> PuzzleSource:
        lexicon, packed = await self._read(plain.version_id, plain.lengths)

        def index() -> PuzzleSource:
            clues = b"".join([b"\n", *map(lists.clue_lines, packed)])
            source = source_of(Graph(lexicon, plain.rule), lambda word: "".join(look_up(word, clues)))
            source.nbytes += len(clues)
            return source

        return await asyncio.to_thread(index)

    def _cached(self, key: Hashable) -> Any:
        return self._small.get(key) or self._big.get(key)

    async def _once(self, key: Hashable, words: Vocabulary, build: Callable[[], Awaitable[Built]]) -> Built:
        # One at a time for each loaded list, or one server could keep every thread busy.
        async with self._building[words.version_id or key]:
            built: Built | None = self._cached(key)
            if built is None:
                built = await build()
                cache = self._big if max(built.graph.nbytes, built.nbytes) > _BIG else self._small
                cache.put(key, built, built.nbytes + 2000)  # the objects around the arrays weigh too
        return built


def _unpacked(packed: Packed | None, length: int, language: str | None) -> Lexicon:
    if packed is None:
        return Lexicon.untagged(word_array([], length))
    everyday = None if packed.everyday is None else lists.unpack(packed.everyday, length)
    return tagged(lists.unpack(packed.words, length), language, everyday)
