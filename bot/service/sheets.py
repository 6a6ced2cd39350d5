"""Choosing the ladders of a worksheet."""

import asyncio

from bot.game.model import Actor, Vocabulary
from bot.game.outcomes import Sheet
from bot.game.requests import Request
from bot.service.guard import Guard
from bot.service.orders import Orders
from bot.words.sheets import check_sheet_size, take_ladders
from bot.words.stock import Flaws, Stock


class Sheets:
    def __init__(self, orders: Orders, guard: Guard) -> None:
        self._guard = guard
        self._orders = orders

    async def choose(self, actor: Actor, count: int, asked: Request) -> Sheet:
        """Fewer than `count`, where the words make no more different ones."""
        check_sheet_size(count)
        order, rng = await self._orders.order(actor, asked), self._orders.new_rng()
        sources: list[tuple[Stock, int]] = []

        async def survey(words: Vocabulary, stock: Stock, length: int) -> tuple[Flaws, tuple[Stock, int]] | None:
            puzzle = await asyncio.to_thread(stock.pick, rng, length, order.difficulty, {})
            if puzzle and order.theme:
                sources.append((stock, length))
                return (True,), (stock, length)  # so that every length gets its turn
            return ((order.difficulty.distance(puzzle.par),), (stock, length)) if puzzle else None

        best = await self._orders.fill(order, survey)
        ladders = await asyncio.to_thread(take_ladders, sources or [best], count, order.difficulty, rng)
        ladders = await self._guard.fit_to_show(actor, ladders, order.rule)
        return Sheet(
            ladders, order.rule, best[0].graph.alphabet, order.difficulty, order.theme.name if order.theme else None
        )
