"""Reminding those who have asked that their streak is at stake."""

from bot.game.model import Actor
from bot.service.community.stats import Statistics
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.store import dailies, reminders
from bot.store.database import Database


class Reminders:
    def __init__(self, db: Database, servers: Servers, live: LiveGames, stats: Statistics) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._stats = stats

    async def switch(self, actor: Actor, on: bool) -> None:
        async with self._live.own_games(actor.server_id, actor.player_id):
            if on:
                self._servers.check_may_play(actor)
                await self._servers.enrol(actor.server_id)
            await self._db.write([reminders.switch(actor.server_id, actor.player_id, on)])

    async def needed(self, server_id: int, now: float) -> list[int]:
        """Those who have asked, have a streak, and have not played today."""
        if not (asked := await reminders.of_server(self._db, server_id)):
            return []
        played = await dailies.players_of(self._db, server_id, self._servers[server_id].daily_number(now))
        streaks = await self._stats.streaks(server_id, now)
        return [player_id for player_id in asked if player_id in streaks and player_id not in played]
