"""Players can check, define and solve words without a game."""

import asyncio

from bot.game import judging
from bot.game.model import Actor, Vocabulary
from bot.game.outcomes import Checked, Solved
from bot.game.refusals import BlockedWord, NoLadder
from bot.game.requests import Request
from bot.game.settings import MOVE_RULES, THEME
from bot.messages import _
from bot.refusal import Refusal
from bot.service.games.live import LiveGames
from bot.service.games.spoilers import Spoilers
from bot.service.servers import Servers
from bot.service.words.language_lists import shared_version
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.sources import meaning_of
from bot.store import games
from bot.store.database import Database
from bot.words.graph.via import solve
from bot.words.moves import CLASSIC, MoveRule, find_rule
from bot.words.puzzles.clues import Meaning
from bot.words.spelling import Alphabet
from bot.words.tags import Tag


class Lookup:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        sources: SourceCache,
        options: GameOptions,
        guard: Spoilers,
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._sources = sources
        self._options = options
        self._spoilers = guard

    async def check(self, actor: Actor, text: str) -> Checked:
        """Return how a word is accepted in this channel, or refuse it."""
        word = (await self._options.alphabet(actor)).read(text)
        vocabulary = await self._words(actor, len(word))
        graph = (await self._sources.source(vocabulary)).graph
        own = None if word in graph else await games.own_game(self._db, actor.place.id, actor.player_id)
        if own and own.number and word in (await self._sources.for_game(own)).graph:
            return Checked(own.alphabet.show(word), rare=False, only_in_daily=True)
        judging.check_word(graph, vocabulary, word, appealable=actor.place.is_community)
        return Checked(graph.alphabet.show(word), graph.has(word, Tag.RARE))

    async def define(self, actor: Actor, text: str) -> Meaning:
        word = (await self._options.alphabet(actor)).read(text)
        # A live game keeps the words that it began with, so the server's present blocks are asked for.
        if word in (await self._options.vocabulary(actor, CLASSIC, len(word))).removed:
            raise BlockedWord
        return await self._meaning(actor, word, await self._words(actor, len(word)))

    async def define_in(self, actor: Actor, text: str, language: str | None) -> Meaning:
        """Return a word's meaning from Morph's own list for a language, whichever list the channel uses."""
        word = Alphabet(language).read(text)
        return await self._meaning(
            actor, word, Vocabulary(shared_version(language), CLASSIC, CLASSIC.lengths(len(word)))
        )

    async def _meaning(self, actor: Actor, word: str, vocabulary: Vocabulary) -> Meaning:
        source = await self._sources.source(vocabulary)
        meaning = await asyncio.to_thread(meaning_of, source.for_readers_of(actor.language), word)
        if meaning.clue or meaning.gloss:
            return meaning
        if word in source.graph:
            raise Refusal(_("{word} is a word, but I have no definition of it.", word=meaning.shown), "no_definition")
        raise Refusal(_("I have no definition of {word}. Check its spelling.", word=meaning.shown), "no_definition")

    async def solve(self, actor: Actor, start: str, end: str, rules: str | None = None) -> Solved:
        alphabet, game = await self._options.alphabet(actor), await self._live.peek_at(actor)
        rule = (
            game.rule
            if game and not (rules or game.rule.needs_clues)
            else find_rule(rules or self._servers.value(actor, MOVE_RULES))
        )
        pair = start, end = alphabet.read(start), alphabet.read(end)
        Request(start, end).checked(alphabet, rule)
        await self._spoilers.check(actor, pair, rule)
        await self._spoilers.check_private_ladder(actor, pair)
        vocabulary = await self._words(actor, len(start), rule)
        graph = (await self._sources.source(vocabulary)).graph
        for word in pair:
            judging.check_word(graph, vocabulary, word, appealable=actor.place.is_community)
        solution = await self._sources.search(graph, lambda: solve(graph, start, end))
        if solution is None:
            raise NoLadder(alphabet.show(start), alphabet.show(end))
        return Solved(solution, alphabet, await self._spoilers.stop_scoring(actor, pair, rule, everywhere=True))

    async def _words(self, actor: Actor, length: int, rule: MoveRule | None = None) -> Vocabulary:
        """Return the words of the channel's game, which may be on an older list, or else those of a new game."""
        game = await self._live.peek_at(actor)
        if game and length in game.vocabulary.lengths and rule in (None, game.rule) and not game.rule.needs_clues:
            return game.vocabulary
        theme = await self._options.theme(actor, self._servers.value(actor, THEME), loose=True)
        return await self._options.vocabulary(actor, rule or CLASSIC, length, theme)
