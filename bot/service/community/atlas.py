"""The atlas is each server's lasting map of the words that it has played."""

import asyncio
import math
from collections.abc import AsyncIterator, Container, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import islice
from random import Random

from cachetools import LRUCache

from bot.game.model import Actor
from bot.game.outcomes import Charts
from bot.game.places import Place
from bot.game.requests import check_length
from bot.messages import _
from bot.refusal import Refusal
from bot.service.locks import Locks
from bot.service.rate_limits import HeavyWorkLimit
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.store import atlas
from bot.store.database import Database, Statement
from bot.words.ages import excluded_tags
from bot.words.limits import MB
from bot.words.moves import CLASSIC
from bot.words.puzzles.worksheets import USUAL_AGE
from bot.words.tags import Tag

_WORDS_TO_HUNT = 3
_DAY = 24 * 3600


@dataclass(slots=True)
class _Map:
    words: set[str]
    good_until: float  # A word that was played in secret joins the map at this time.


class Atlases:
    def __init__(self, db: Database, sources: SourceCache, options: GameOptions, heavy_work: HeavyWorkLimit) -> None:
        self._db = db
        self._sources = sources
        self._options = options
        self._heavy_work = heavy_work
        self._words: LRUCache[Place, _Map] = LRUCache(4 * MB, lambda known: min(300 + 90 * len(known.words), MB))
        self._locks = Locks()  # A place's lock here is taken after a channel's.

    async def charted(self, actor: Actor) -> Container[str]:
        async with self._locks[actor.place]:
            return await self._load(actor)

    @asynccontextmanager
    async def charting(self, actor: Actor, word: str) -> AsyncIterator[Container[str]]:
        """Yield the words charted before this one. The block saves it, and no other channel can claim it meanwhile."""
        known = self._words.get(actor.place)
        if known and word in known.words:
            yield known.words
            return
        async with self._locks[actor.place]:
            words = await self._load(actor)
            yield words
            words.add(word)

    def charting_from(self, place: Place, words: Iterable[str], player_id: int, when: float) -> list[Statement]:
        """Return what puts words that were played in secret on the map, at a time when that gives nothing away."""
        if known := self._words.get(place):
            known.good_until = min(known.good_until, when)
        return [atlas.chart(place.id, word, player_id, when) for word in words]

    def discard(self, place: Place) -> None:
        self._words.pop(place, None)

    async def charts(self, actor: Actor, length: int | None) -> Charts:
        """Return the atlas of the list's everyday words at this length, or else at that of the channel's games."""
        self._heavy_work.take(actor)
        length = await self._options.usual_length(actor) if length is None else check_length(length, CLASSIC)
        source = await self._sources.source(await self._options.vocabulary(actor, CLASSIC, length))
        graph, source = source.graph, source.for_readers_of(actor.language)
        words = await asyncio.to_thread(graph.words[~graph.rare].tolist)
        if not words:
            raise Refusal(
                _("This word list has no common words with {length} letters. Try another length.", length=length)
            )
        explorers = await atlas.explorers(self._db, actor.place.id, length, actor.now)

        def on_the_map() -> dict[str, int]:
            everyday = set(words)
            return {word: player_id for word, player_id in explorers.items() if word in everyday}

        def to_hunt() -> list[tuple[str, str]]:
            """Return some uncharted words with their clues. They stay the same all day, until they are found."""
            lively = graph.words[~graph.lexicon.having(excluded_tags(USUAL_AGE) | Tag.DULL)].tolist()
            Random(f"{actor.place.id} {actor.now // _DAY}").shuffle(lively)
            clued = ((word, clue) for word in lively if word not in explorers and (clue := source.clue(word)))
            return list(islice(clued, _WORDS_TO_HUNT))

        charted, wanted = await self._sources.search(graph, lambda: (on_the_map(), to_hunt()))
        return Charts(length, words, charted, graph.alphabet, wanted)

    async def _load(self, actor: Actor) -> set[str]:
        known = self._words.get(actor.place)
        if known is None or actor.now >= known.good_until:
            words, next_at = await atlas.words(self._db, actor.place.id, actor.now)
            known = _Map(words, next_at or math.inf)
        self._words[actor.place] = known  # It is stored again so that its size is measured again.
        return known.words
