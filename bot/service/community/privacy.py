"""Forgetting a member who asks, and a server that has removed Morph."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.game.model import Actor, Game, is_direct
from bot.service.community.atlas import Atlases
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.store import erasure, games, lists
from bot.store.database import Database, Statement

GRACE_DAYS = 30
MOST_DAYS_LEAVING = 7  # the longest race
_DAY = 24 * 3600


@dataclass(frozen=True, slots=True)
class Forgotten:
    still_in: list[int]  # the channels whose live games must end first
    scrubbed: bool  # no copy is left in the write-ahead log


class Privacy:
    def __init__(self, db: Database, servers: Servers, live: LiveGames, atlases: Atlases) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._atlases = atlases

    async def forget(self, actor: Actor) -> Forgotten:
        server_id, player_id = actor.server_id, actor.player_id
        if is_direct(server_id):
            await self._purge(server_id, actor.now)
            return Forgotten([], await self._db.scrub())
        still_in, statements = [], erasure.forget_totals(server_id, player_id)
        async with self._live.whole_server(server_id) as live:
            for game in live:
                if self._must_wait(game, player_id, actor.now):
                    still_in.append(game.channel_id or 0)
                    statements += games.changes(game, replace(game, leaving=game.leaving | {player_id}))
                else:
                    statements += erasure.forget_in_games([game.id], player_id)
            await self._db.write(statements)
        async with self._live.own_lock(actor):
            past = await erasure.past_games_of(self._db, server_id, player_id)
            for first in range(0, len(past), erasure.GAMES_AT_ONCE):
                await self._db.write(erasure.forget_in_games(past[first : first + erasure.GAMES_AT_ONCE], player_id))
        return Forgotten(still_in, await self._db.scrub())

    async def finish_forgetting(self, now: float) -> None:
        """Erase from live games those who no longer need to wait, and clear the log of all erased since last time."""
        for server_id in await erasure.servers_with_leavers(self._db):
            async with self._live.whole_server(server_id) as live:
                statements: list[Statement] = []
                for game in live:
                    for player_id in game.leaving:
                        if not self._must_wait(game, player_id, now):
                            statements += erasure.forget_in_games([game.id], player_id)
                await self._db.write(statements)
        await self._db.scrub()

    def _must_wait(self, game: Game, player_id: int, now: float) -> bool:
        """Whether being forgotten at once would let them start a game afresh."""
        settings = self._servers[game.server_id]
        take_turns = any(chosen.get("take_turns") for chosen in (settings.chosen, *settings.by_channel.values()))
        played_at = max(
            (move.played_at for move in game.history if move.player_id == player_id), default=game.started_at
        )
        return game.mode.remembers(game, player_id, take_turns) and now - played_at < MOST_DAYS_LEAVING * _DAY

    async def note_presence(self, server_id: int, present: bool, now: float) -> None:
        """Start the countdown to deletion, or stop it."""
        if server_id in self._servers and present != (self._servers[server_id].removed_at is None):
            await self._servers.change(server_id, removed_at=None if present else now)

    async def reconcile(self, is_present: Callable[[int], bool | None], now: float) -> None:
        """Catch up on removals and returns that happened while Morph was down. None means that it cannot tell."""
        for settings in self._servers:
            if not is_direct(settings.server_id) and (present := is_present(settings.server_id)) is not None:
                await self.note_presence(settings.server_id, present, now)

    async def purge(self, now: float) -> list[int]:
        """Delete the servers whose time has run out, and return their ids."""
        due = [settings.server_id for settings in self._servers if self._is_due(settings.server_id, now)]
        for server_id in due:
            await self._purge(server_id, now)
        return due

    def _is_due(self, server_id: int, now: float) -> bool:
        removed_at = self._servers[server_id].removed_at
        return removed_at is not None and now - removed_at >= GRACE_DAYS * _DAY

    async def _purge(self, server_id: int, now: float) -> None:
        async with self._live.whole_server(server_id) as live:
            for game in live:
                await self._live.save(game, game.dropped(now))
            while await erasure.drop_some_history(self._db, server_id):
                pass
            await self._db.write(erasure.drop_names(server_id))
            await lists.drop_unused_versions(self._db, server_id)
            await self._db.write(erasure.drop_server(server_id), lambda: self._servers.discard(server_id))
            self._atlases.discard(server_id)
