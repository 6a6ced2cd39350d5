"""Choosing the ladders of a worksheet."""

import asyncio
from dataclasses import dataclass

from bot.game.model import Actor, Vocabulary
from bot.game.requests import Request
from bot.service.orders import Order, Orders
from bot.words.clues import CluedLadder
from bot.words.puzzles import Puzzle
from bot.words.sheets import check_sheet_size, take_ladders
from bot.words.spelling import Alphabet
from bot.words.stock import Stock


@dataclass(frozen=True, slots=True)
class Sheet:
    ladders: list[CluedLadder]
    order: Order
    alphabet: Alphabet


class Sheets:
    def __init__(self, orders: Orders) -> None:
        self._orders = orders

    async def choose(self, actor: Actor, count: int, asked: Request) -> Sheet:
        """Fewer than `count`, where the words make no more different ones."""
        check_sheet_size(count)
        order, rng = await self._orders.order(actor, asked), self._orders.new_rng()
        sources: list[tuple[Stock, int]] = []

        async def survey(words: Vocabulary, stock: Stock, length: int) -> tuple[Puzzle, tuple[Stock, int]] | None:
            puzzle = await asyncio.to_thread(stock.pick, rng, length, order.difficulty, {})
            if puzzle and order.theme:
                sources.append((stock, length))
                return Puzzle(puzzle.start, "", 0), (stock, length)  # meets no order, so every length gets its turn
            return puzzle and (puzzle, (stock, length))

        best = await self._orders.fill(order, survey)
        ladders = await asyncio.to_thread(take_ladders, sources or [best], count, order.difficulty, rng)
        return Sheet(ladders, order, best[0].graph.alphabet)
