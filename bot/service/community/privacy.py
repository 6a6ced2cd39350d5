"""Forgetting a member who asks, and a server that has removed Morph."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.game.calendar import numbers_in_play
from bot.game.model import Actor, Game, is_direct
from bot.game.modes import MODES
from bot.service.community.atlas import Atlases
from bot.service.games.live import LiveGames
from bot.service.servers import Servers
from bot.store import erasure, games, lists
from bot.store.database import Database, Statement
from bot.store.seen_answers import SeenAnswers

GRACE_DAYS = 30
MOST_DAYS_LEAVING = 7  # the longest race
_RECHECK_SECONDS = 15 * 60
_DAY = 24 * 3600


@dataclass(frozen=True, slots=True)
class Forgotten:
    still_in: list[int]  # the channels whose live games must end first
    scrubbed: bool  # no copy is left in the write-ahead log


class Privacy:
    def __init__(self, db: Database, servers: Servers, live: LiveGames, atlases: Atlases, seen: SeenAnswers) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._atlases = atlases
        self._seen = seen

    async def forget(self, actor: Actor) -> Forgotten:
        """Whatever the member is doing already is waited for, and anything else is refused until this is done."""
        member = Counter([(actor.server_id, actor.player_id)])
        self._servers.erasing += member
        try:
            still_in = await self._forget(actor.server_id, actor.player_id, actor.now)
            return Forgotten(still_in, await self._db.scrub())
        finally:
            self._servers.erasing -= member

    async def _forget(self, server_id: int, player_id: int, now: float) -> list[int]:
        async with self._live.own_games(server_id, player_id):
            tried = await erasure.recent_dailies(self._db, server_id, player_id, numbers_in_play(now).start)
            await self._db.write([self._seen.add(server_id, player_id, mode, number, now) for mode, number in tried])
        if is_direct(server_id):
            await self._purge(server_id, now)
            return []
        still_in, statements = [], erasure.forget_totals(server_id, player_id)
        async with self._live.whole_server(server_id) as live:
            for game in live:
                if self._must_wait(game, player_id, now):
                    still_in.append(game.channel_id or 0)
                    statements += games.changes(game, replace(game, leaving=game.leaving | {player_id}))
                else:
                    statements += erasure.forget_in_games([game.id], player_id)
            await self._db.write(statements)
        async for past in erasure.past_games_of(self._db, server_id, player_id):
            await self._db.write(erasure.forget_in_games(past, player_id))
        return still_in

    async def finish_forgetting(self, now: float) -> float | None:
        """Erase those who no longer need to wait, and clear the log of them. Returns when to look again."""
        for server_id in await erasure.servers_with_leavers(self._db):
            async with self._live.whole_server(server_id) as live:
                statements: list[Statement] = []
                for game in live:
                    for player_id in game.leaving:
                        if not self._must_wait(game, player_id, now):
                            statements += erasure.forget_in_games([game.id], player_id)
                await self._db.write(statements)
        next_expiry = await self._seen.expire(now)
        is_done = not await erasure.servers_with_leavers(self._db) and await self._db.scrub()
        return next_expiry if is_done else now + _RECHECK_SECONDS

    def _must_wait(self, game: Game, player_id: int, now: float) -> bool:
        """Whether being forgotten at once would let them start a game afresh."""
        take_turns = self._servers[game.server_id].uses("take_turns", True)
        played_at = max(
            (move.played_at for move in game.history if move.player_id == player_id), default=game.started_at
        )
        is_recent = now - played_at < MOST_DAYS_LEAVING * _DAY
        return is_recent and MODES[game.mode].must_delay_erasure(game, player_id, take_turns)

    async def note_presence(self, server_id: int, present: bool, now: float) -> None:
        """Start the countdown to deletion, or stop it."""
        if server_id in self._servers and present != (self._servers[server_id].removed_at is None):
            await self._servers.change(server_id, removed_at=None if present else now)

    def purge_due(self, server_id: int) -> float | None:
        removed_at = self._servers[server_id].removed_at
        return None if removed_at is None else removed_at + GRACE_DAYS * _DAY

    async def purge(self, server_id: int, now: float) -> bool:
        """Delete a server's data, if its time has run out."""
        is_due = (due := self.purge_due(server_id)) is not None and now >= due
        if is_due:
            await self._purge(server_id, now)
        return is_due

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
