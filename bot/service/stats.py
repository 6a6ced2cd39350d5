"""A member's totals, and the server's ranking."""

from bot.game.daily import streak
from bot.game.model import Actor, Mode
from bot.game.outcomes import Leaderboard, Stats
from bot.game.scoring import Period
from bot.service.servers import Servers
from bot.store import dailies, scores
from bot.store.database import Database

PAGE_SIZE = 10


class Statistics:
    def __init__(self, db: Database, servers: Servers) -> None:
        self._db = db
        self._servers = servers

    async def of_player(self, actor: Actor, player_id: int) -> Stats:
        days = await dailies.numbers_on_time(self._db, actor.server_id, player_id)
        today = self._servers[actor.server_id].daily_number(actor.now)
        return Stats(player_id, await scores.of_player(self._db, actor.server_id, player_id), streak(days, today))

    async def leaderboard(self, actor: Actor, period: Period, mode: Mode | None, page: int = 1) -> Leaderboard:
        key = period.containing(self._servers[actor.server_id].day(actor.now))
        pages = max(1, -(-await scores.count_players(self._db, actor.server_id, key, mode) // PAGE_SIZE))
        page = min(max(page, 1), pages)
        places = range((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
        ranked = await scores.ranked(self._db, actor.server_id, key, mode, places)
        return Leaderboard(period, mode, page, pages, places.start + 1, ranked)
