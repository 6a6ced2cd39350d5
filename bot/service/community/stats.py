"""A member's totals, the server's rankings, and its seasons."""

import asyncio

from bot.game.calendar import day_of, streak
from bot.game.model import Actor
from bot.game.modes import daily_modes
from bot.game.outcomes import DAILIES, STREAK, Ranking, Stats
from bot.game.standings import Period, Score, Season
from bot.service.servers import Servers
from bot.store import dailies, scores
from bot.store.database import Database

_SEASONS_SHOWN = 24


class Statistics:
    def __init__(self, db: Database, servers: Servers) -> None:
        self._db = db
        self._servers = servers

    async def of_player(self, actor: Actor, player_id: int) -> Stats:
        days = await dailies.numbers_on_time(self._db, actor.server_id, player_id)
        today = self._servers[actor.server_id].daily_number(actor.now)
        return Stats(player_id, await scores.of_player(self._db, actor.server_id, player_id), streak(days, today))

    async def ranking(self, actor: Actor, period: Period, board: str | None) -> Ranking:
        if board == STREAK:
            runs = await self.streaks(actor.server_id, actor.now)
            return Ranking(period, board, sorted(map(Score, runs, runs.values()), key=lambda score: -score.points))
        key = period.as_of(self._servers[actor.server_id].day(actor.now))
        return Ranking(period, board, await self._ranked(actor.server_id, key, board))

    async def streaks(self, server_id: int, now: float) -> dict[int, int]:
        """The days of each player who has one."""
        today = self._servers[server_id].daily_number(now)
        return await asyncio.to_thread(_streaks, await dailies.regulars(self._db, server_id, since=today - 2), today)

    async def season(self, server_id: int, month: str) -> Season:
        boards = [await self._ranked(server_id, month, board) for board in (DAILIES, None)]
        return Season(month, *([score for score in board if score.points] for board in boards))

    async def past_seasons(self, server_id: int, now: float) -> list[Season]:
        """The latest first."""
        this_month = Period.MONTH.as_of(self._servers[server_id].day(now))
        months = [month for month in await scores.months(self._db, server_id) if month < this_month]
        return [await self.season(server_id, month) for month in months[::-1][:_SEASONS_SHOWN]]

    async def seasons_to_announce(self, server_id: int, number: int) -> list[Season]:
        """Those that have ended between the last daily post and the one of that number."""
        settings = self._servers[server_id]
        first, now = (Period.MONTH.as_of(day_of(each)) for each in (settings.daily_posted, number))
        months = await scores.months(self._db, server_id) if first < now else []
        ended = (month for month in months if first <= month < now and month > settings.season_posted)
        return [season for month in ended if (season := await self.season(server_id, month)).all_games]

    async def reset(self, server_id: int, player_id: int | None) -> None:
        await self._db.write([scores.reset(server_id, player_id)])

    async def _ranked(self, server_id: int, period: str, board: str | None) -> list[Score]:
        modes = [mode.name for mode in daily_modes()] if board == DAILIES else [board] if board else []
        return await scores.ranked(self._db, server_id, period, modes)


def _streaks(regulars: dict[int, str], today: int) -> dict[int, int]:
    runs = {player: streak(sorted(map(int, days.split(","))), today).current for player, days in regulars.items()}
    return {player: run for player, run in runs.items() if run}
