"""Questions about words, which need no game."""

import asyncio

from bot.game import judging
from bot.game.model import Actor, Game, Vocabulary, is_direct
from bot.game.outcomes import Solved
from bot.game.refusals import NoLadder
from bot.game.requests import Request
from bot.messages import _
from bot.refusal import Refusal
from bot.service.games.live import LiveGames
from bot.service.games.spoilers import Spoilers
from bot.service.servers import Servers
from bot.service.words.options import GameOptions
from bot.service.words.sources import SourceCache
from bot.sources import meaning_of
from bot.words.graph.via import solve
from bot.words.moves import CLASSIC, MoveRule, find_rule
from bot.words.puzzles.clues import Meaning
from bot.words.puzzles.source import PuzzleSource
from bot.words.tags import Tag


class Lookup:
    def __init__(
        self, servers: Servers, live: LiveGames, sources: SourceCache, options: GameOptions, guard: Spoilers
    ) -> None:
        self._servers = servers
        self._live = live
        self._sources = sources
        self._options = options
        self._spoilers = guard

    async def check(self, actor: Actor, text: str) -> tuple[str, bool]:
        """The word as it is shown, and whether it is rare. Refused if it is not accepted here."""
        word, game = (await self._options.alphabet(actor)).read(text), await self._live.peek_meant(actor)
        vocabulary, source = await self._words(actor, game, len(word))
        appealable = not is_direct(actor.server_id) and (game is None or game.mode.appealable)
        judging.check_word(source.graph, vocabulary, word, appealable=appealable)
        return source.graph.alphabet.show(word), source.graph.has(word, Tag.RARE)

    async def define(self, actor: Actor, text: str) -> Meaning:
        word, game = (await self._options.alphabet(actor)).read(text), await self._live.peek_meant(actor)
        meaning = await asyncio.to_thread(meaning_of, (await self._words(actor, game, len(word)))[1], word)
        if not (meaning.clue or meaning.gloss):
            raise Refusal(_("I have no definition of {word}. Use /check to see if it is accepted.", word=meaning.shown))
        return meaning

    async def solve(self, actor: Actor, start: str, end: str, rules: str | None = None) -> Solved:
        alphabet, game = await self._options.alphabet(actor), await self._live.peek(actor.channel_id)
        rule = game.rule if game and not rules else find_rule(rules or self._servers.choices(actor).rules)
        pair = start, end = alphabet.read(start), alphabet.read(end)
        Request(start, end).checked(alphabet, rule)
        await self._spoilers.check(actor, pair, rule)
        vocabulary, source = await self._words(actor, game, len(start), rule)
        for word in pair:
            judging.check_word(source.graph, vocabulary, word, appealable=not is_direct(actor.server_id))
        solution = await asyncio.to_thread(solve, source.graph, start, end)
        if solution is None:
            raise NoLadder(alphabet.show(start), alphabet.show(end))
        return Solved(solution, alphabet, await self._spoilers.sideline(actor, pair, rule))

    async def _words(
        self, actor: Actor, game: Game | None, length: int, rule: MoveRule | None = None
    ) -> tuple[Vocabulary, PuzzleSource]:
        """The live game's words, which may be older than the server's; or else those that a new game would have."""
        if game and length in game.vocabulary.lengths and rule in (None, game.rule):
            return game.vocabulary, await self._sources.for_game(game)
        theme = await self._options.theme(actor.server_id, self._servers.choices(actor).theme, loose=True)
        return await self._options.source_here(actor, rule or CLASSIC, length, theme)
