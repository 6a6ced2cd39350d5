"""Opening and finishing dailies. The moves in between take the ordinary path."""

from dataclasses import replace

from bot import bundled
from bot.game import scoring
from bot.game.daily import DailyResult, DailyStanding, Hunt, MorningPost, Recap, streak
from bot.game.model import Actor, Game, Ladder, Mode, Vocabulary
from bot.game.outcomes import DailyFinish
from bot.refusal import Refusal
from bot.service.library import Library
from bot.service.servers import Servers
from bot.service.tables import Tables
from bot.store import dailies, games, scores
from bot.store.database import Database
from bot.words.puzzles import Puzzle
from bot.words.search import search, solve
from bot.words.spelling import adjacent, split_words, unwrap

_WORDS = Vocabulary(None, 4)  # the same on every server


class Daily:
    def __init__(self, db: Database, servers: Servers, tables: Tables, library: Library) -> None:
        self._db = db
        self._servers = servers
        self._tables = tables
        self._library = library

    def number(self, actor: Actor, asked: int | None) -> int:
        """The number asked for, or today's, if it may be played."""
        today = self._today(actor.server_id, actor.now)
        number = today if asked is None else asked
        if not 1 <= number <= today:
            raise Refusal(f"The daily puzzles so far are numbers 1 to {today}.")
        if number > len(bundled.dailies()):
            raise Refusal(f"This Morph's daily puzzles end at number {len(bundled.dailies())}. It needs an upgrade.")
        return number

    async def open(
        self, actor: Actor, asked: int | None, words: str = "", *, again: bool = False
    ) -> Game | DailyStanding:
        """The player's unfinished ladder, or a new one; or how they stand, if they have finished and want no other."""
        number = self.number(actor, asked)
        await self._servers.enrol(actor.server_id)
        async with self._tables.daily_lock(actor):
            if game := await games.open_daily(self._db, actor.server_id, actor.player_id, number):
                return game
            result = await dailies.result(self._db, actor.server_id, actor.player_id, number)
            if result and not (words or again):
                return await self._standing(actor.server_id, number, result, actor.now)
            if asked is None and not result and (game := await self._left_overnight(actor, number - 1, words)):
                return game
            puzzle = _puzzle(number)
            game = Game(
                id=self._db.new_id(),
                mode=Mode.DAILY,
                server_id=actor.server_id,
                channel_id=None,
                starter_id=actor.player_id,
                start=puzzle.start,
                end=puzzle.end,
                par=puzzle.par,
                vocabulary=_WORDS,
                scored=not result and number == self._today(actor.server_id, actor.now),
                started_at=actor.now,
                touched_at=actor.now,
                number=number,
                ladders=(Ladder(actor.player_id, puzzle.start),),
            )
            await self._tables.save(None, game)
        return game

    async def finish(self, before: Game, won: Game, now: float) -> DailyFinish:
        """Save a ladder that has reached its target. The caller holds the player's table."""
        server_id, number, (ladder,) = won.server_id, won.number or 0, won.ladders
        won = replace(won, scored=won.scored and self._today(server_id, now) <= number + 1)
        earlier = await dailies.result(self._db, server_id, won.starter_id, number)
        result = earlier or DailyResult(won.starter_id, ladder.words, len(ladder.hints))
        new_find = ladder.steps <= won.par and ladder.words not in await dailies.finds(self._db, server_id, number)
        statements = [dailies.add_find(won, ladder.words)] if new_find else []
        if not earlier:
            statements.append(dailies.add_result(won, result))
            statements += scores.add(won, self._servers[server_id].day(now), scoring.final_scores(won))
        await self._tables.save(before, won, statements)
        return DailyFinish(await self._standing(server_id, number, result, now), not earlier, new_find)

    async def standing(self, actor: Actor, number: int) -> DailyStanding:
        result = await dailies.result(self._db, actor.server_id, actor.player_id, number)
        if result is None:
            raise Refusal(f"You have not finished daily number {number}.")
        return await self._standing(actor.server_id, number, result, actor.now)

    def posts_due(self, now: float) -> list[int]:
        """The servers that want a morning post, and have not had today's."""
        return [
            settings.server_id
            for settings in self._servers
            if settings.daily_channel_id
            and settings.removed_at is None
            and settings.daily_posted < settings.daily_number(now) <= len(bundled.dailies())
        ]

    async def morning_post(self, server_id: int, now: float) -> MorningPost:
        number = self._today(server_id, now)
        return MorningPost(number, _puzzle(number), await self._recap(server_id, number - 1) if number > 1 else None)

    def _today(self, server_id: int, now: float) -> int:
        return max(1, self._servers[server_id].daily_number(now))

    async def _left_overnight(self, actor: Actor, number: int, words: str) -> Game | None:
        """Yesterday's unfinished ladder, if `words` carry on from it and not from today's start."""
        game = await games.open_daily(self._db, actor.server_id, actor.player_id, number)
        if game is None:
            return None
        current = game.ladder_of(actor.player_id).current
        word = next((word for word in map(unwrap, split_words(words)) if word != current), "")
        return game if adjacent(current, word) and not adjacent(_puzzle(number + 1).start, word) else None

    async def _standing(self, server_id: int, number: int, result: DailyResult, now: float) -> DailyStanding:
        days = await dailies.numbers_on_time(self._db, server_id, result.player_id)
        run = streak(days, self._today(server_id, now))
        return DailyStanding(number, _puzzle(number), result, run, await self._hunt(server_id, number))

    async def _hunt(self, server_id: int, number: int) -> Hunt:
        graph, puzzle = await self._library.graph(_WORDS), _puzzle(number)
        everyday = set(search(graph, puzzle.start, puzzle.end, everyday=True) or ())
        found = await dailies.finds(self._db, server_id, number)
        return Hunt(len(found & everyday), len(everyday), len(found - everyday))

    async def _recap(self, server_id: int, number: int) -> Recap:
        puzzle = _puzzle(number)
        solution = solve(await self._library.graph(_WORDS), puzzle.start, puzzle.end)
        results = await dailies.results(self._db, server_id, number)
        results.sort(key=lambda result: len(result.words) + result.hints)
        return Recap(solution.ladder if solution else (), results, await self._hunt(server_id, number))


def _puzzle(number: int) -> Puzzle:
    return bundled.dailies()[number - 1]
