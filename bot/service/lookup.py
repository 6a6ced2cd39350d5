"""Questions about words, which need no game."""

import asyncio

from bot.game import judging
from bot.game.model import Actor, Game, Vocabulary, is_direct
from bot.game.outcomes import Solved
from bot.game.refusals import NoLadder
from bot.game.requests import Request
from bot.messages import _
from bot.refusal import Refusal
from bot.service.guard import Guard
from bot.service.live import LiveGames
from bot.service.orders import Orders
from bot.service.servers import Servers
from bot.service.stocks import StockCache
from bot.stocking import meaning_of
from bot.words.clues import Meaning
from bot.words.journeys import solve
from bot.words.moves import CLASSIC, MoveRule, find_rule
from bot.words.stock import Stock
from bot.words.tags import Tag


class Lookup:
    def __init__(self, servers: Servers, live: LiveGames, stocks: StockCache, orders: Orders, guard: Guard) -> None:
        self._servers = servers
        self._live = live
        self._stocks = stocks
        self._orders = orders
        self._guard = guard

    async def check(self, actor: Actor, text: str) -> tuple[str, bool]:
        """The word as it is shown, and whether it is rare. Refused if it is not accepted here."""
        word, game = (await self._orders.alphabet(actor)).read(text), await self._live.peek_meant(actor)
        vocabulary, stock = await self._words(actor, game, len(word))
        appealable = not is_direct(actor.server_id) and (game is None or game.mode.appealable)
        judging.check_word(stock.graph, vocabulary, word, appealable=appealable)
        return stock.graph.alphabet.show(word), stock.graph.has(word, Tag.RARE)

    async def define(self, actor: Actor, text: str) -> Meaning:
        word, game = (await self._orders.alphabet(actor)).read(text), await self._live.peek_meant(actor)
        meaning = await asyncio.to_thread(meaning_of, (await self._words(actor, game, len(word)))[1], word)
        if not (meaning.clue or meaning.gloss):
            raise Refusal(_("I have no definition of {word}. Use /check to see if it is accepted.", word=meaning.shown))
        return meaning

    async def solve(self, actor: Actor, start: str, end: str, rules: str | None = None) -> Solved:
        alphabet, game = await self._orders.alphabet(actor), await self._live.peek(actor.channel_id)
        rule = game.rule if game and not rules else find_rule(rules or self._servers.choices(actor).rules)
        pair = start, end = alphabet.read(start), alphabet.read(end)
        Request(start, end).checked(alphabet, rule)
        await self._guard.check(actor, pair, rule)
        vocabulary, stock = await self._words(actor, game, len(start), rule)
        for word in pair:
            judging.check_word(stock.graph, vocabulary, word, appealable=not is_direct(actor.server_id))
        solution = await asyncio.to_thread(solve, stock.graph, start, end)
        if solution is None:
            raise NoLadder(alphabet.show(start), alphabet.show(end))
        return Solved(solution, alphabet, await self._guard.sideline(actor, pair, rule))

    async def _words(
        self, actor: Actor, game: Game | None, length: int, rule: MoveRule | None = None
    ) -> tuple[Vocabulary, Stock]:
        """The live game's words, which may be older than the server's; or else those that a new game would have."""
        if game and length in game.vocabulary.lengths and rule in (None, game.rule):
            return game.vocabulary, await self._stocks.for_game(game)
        theme = await self._orders.theme(actor.server_id, self._servers.choices(actor).theme, loose=True)
        return await self._orders.stock_here(actor, rule or CLASSIC, length, theme)
