"""SettingChanges the ladders of a worksheet."""

import asyncio

from bot.game.model import Actor, Vocabulary
from bot.game.outcomes import Sheet
from bot.game.requests import Request
from bot.service.games.spoilers import Spoilers
from bot.service.words.options import GameOptions
from bot.words.puzzles.source import Flaws, PuzzleSource
from bot.words.puzzles.worksheets import check_sheet_size, take_ladders


class Worksheets:
    def __init__(self, options: GameOptions, guard: Spoilers) -> None:
        self._spoilers = guard
        self._options = options

    async def choose(self, actor: Actor, count: int, asked: Request) -> Sheet:
        """Fewer than `count`, where the words make no more different ones."""
        check_sheet_size(count)
        order, rng = await self._options.order(actor, asked), self._options.new_rng()
        sources: list[tuple[PuzzleSource, int]] = []

        async def survey(
            words: Vocabulary, source: PuzzleSource, length: int
        ) -> tuple[Flaws, tuple[PuzzleSource, int]] | None:
            puzzle = await asyncio.to_thread(source.pick, rng, length, order.difficulty, {})
            if puzzle and order.theme:
                sources.append((source, length))
                return (True,), (source, length)  # so that every length gets its turn
            return ((order.difficulty.distance(puzzle.par),), (source, length)) if puzzle else None

        best = await self._options.fill(order, survey)
        ladders = await asyncio.to_thread(take_ladders, sources or [best], count, order.difficulty, rng)
        ladders = await self._spoilers.fit_to_show(actor, ladders, order.rule)
        return Sheet(
            ladders, order.rule, best[0].graph.alphabet, order.difficulty, order.theme.name if order.theme else None
        )
