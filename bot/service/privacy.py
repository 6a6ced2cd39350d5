"""Forgetting a member who asks, and a server that has removed Morph."""

from collections.abc import Callable

from bot.game import rules
from bot.game.model import Actor, Status
from bot.service.servers import Servers
from bot.service.tables import Tables
from bot.store import erasure
from bot.store.database import Database

GRACE_DAYS = 30


class Privacy:
    def __init__(self, db: Database, servers: Servers, tables: Tables) -> None:
        self._db = db
        self._servers = servers
        self._tables = tables

    async def forget(self, actor: Actor) -> None:
        async with self._tables.whole_server(actor.server_id), self._tables.daily_lock(actor):
            await self._db.write(erasure.forget_member(actor.server_id, actor.player_id))

    async def note_presence(self, server_id: int, present: bool, now: float) -> None:
        """Start the countdown to deletion, or stop it."""
        if server_id in self._servers and present != (self._servers[server_id].removed_at is None):
            await self._servers.change(server_id, removed_at=None if present else now)

    async def reconcile(self, is_present: Callable[[int], bool | None], now: float) -> None:
        """Catch up on removals and returns that happened while Morph was down. None means that it cannot tell."""
        for settings in self._servers:
            if (present := is_present(settings.server_id)) is not None:
                await self.note_presence(settings.server_id, present, now)

    async def purge(self, now: float) -> list[int]:
        """Delete the servers whose time has run out, and return their ids."""
        due = [settings.server_id for settings in self._servers if self._is_due(settings.server_id, now)]
        for server_id in due:
            await self._purge(server_id, now)
        return due

    def _is_due(self, server_id: int, now: float) -> bool:
        removed_at = self._servers[server_id].removed_at
        return removed_at is not None and now - removed_at >= GRACE_DAYS * 24 * 3600

    async def _purge(self, server_id: int, now: float) -> None:
        async with self._tables.whole_server(server_id) as live:
            for game in live:
                await self._tables.save(game, rules.end(game, Status.ENDED, now))
            while await erasure.drop_some_history(self._db, server_id):
                pass
            await self._db.write(erasure.drop_server(server_id), lambda: self._servers.discard(server_id))
