"""A member's totals, and the server's rankings."""

import asyncio

from bot.game.calendar import streak
from bot.game.model import Actor
from bot.game.outcomes import STREAK, Ranking, Stats
from bot.game.standings import Period, Score
from bot.service.servers import Servers
from bot.store import dailies, scores
from bot.store.database import Database


class Statistics:
    def __init__(self, db: Database, servers: Servers) -> None:
        self._db = db
        self._servers = servers

    async def of_player(self, actor: Actor, player_id: int) -> Stats:
        days = await dailies.numbers_on_time(self._db, actor.server_id, player_id)
        today = self._servers[actor.server_id].daily_number(actor.now)
        return Stats(player_id, await scores.of_player(self._db, actor.server_id, player_id), streak(days, today))

    async def ranking(self, actor: Actor, period: Period, board: str | None) -> Ranking:
        settings = self._servers[actor.server_id]
        if board == STREAK:
            today = settings.daily_number(actor.now)
            regulars = await dailies.regulars(self._db, actor.server_id, since=today - 2)
            return Ranking(period, board, await asyncio.to_thread(_by_streak, regulars, today))
        key = period.containing(settings.day(actor.now))
        return Ranking(period, board, await scores.ranked(self._db, actor.server_id, key, board))


def _by_streak(regulars: dict[int, str], today: int) -> list[Score]:
    runs = {player: streak(sorted(map(int, days.split(","))), today).current for player, days in regulars.items()}
    return sorted((Score(player, run) for player, run in runs.items() if run), key=lambda score: -score.points)
