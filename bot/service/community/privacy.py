"""This module forgets a player who asks, and a server that has removed Morph."""

import asyncio
import logging
from collections import Counter
from dataclasses import dataclass

from bot.game.calendar import numbers_in_play
from bot.game.model import Actor, Game
from bot.game.modes import MODES
from bot.game.places import Direct, Place, place_with
from bot.game.settings import TAKE_TURNS
from bot.service.community.atlas import Atlases
from bot.service.directory import Directory
from bot.service.events import Events, GameEnded, PlayerForgotten, SettingsChanged
from bot.service.games.endings import Endings
from bot.service.games.live import LiveGames
from bot.service.rate_limits import HeavyWorkLimit
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.store import erasure, facts, files, games, lists
from bot.store.database import Database, Statement
from bot.store.seen_answers import SeenAnswers
from bot.structs import changed

log = logging.getLogger(__name__)

GRACE_DAYS = 30
MOST_DAYS_LEAVING = 7  # This is the length of the longest race.
UPGRADE_COPY_DAYS = 14
_RECHECK_SECONDS = 15 * 60
_DAY = 24 * 3600


@dataclass(frozen=True, slots=True)
class Forgotten:
    still_in: list[int]  # These channels' live games must end first.
    is_log_empty: bool  # No copy is left in the write-ahead log.
    is_barred: bool  # A list of barred players still has the id.


class Privacy:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        endings: Endings,
        atlases: Atlases,
        seen: SeenAnswers,
        heavy_work: HeavyWorkLimit,
        directory: Directory,
        events: Events,
        scheduler: Scheduler,
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._endings = endings
        self._atlases = atlases
        self._seen = seen
        self._heavy_work = heavy_work
        self._directory = directory
        self._events = events
        self._scheduler = scheduler
        self._has_leavers = False
        seen.on_added = lambda expiry: scheduler.set_by(expiry, self.finish_forgetting)
        events.subscribe(SettingsChanged, lambda news: self._schedule_purge(news.after.place))
        events.subscribe(GameEnded, self._on_game_ended)

    def resume(self) -> None:
        self._scheduler.set(0, self.finish_forgetting)
        self._scheduler.set(0, self._delete_upgrade_copies)
        for settings in self._servers:
            self._schedule_purge(settings.place)

    async def forget(self, actor: Actor, *, everywhere: bool = False) -> Forgotten:
        """Erase the actor in their place, or in all of Morph.

        Whatever they are doing already is waited for, and anything else is refused until this is done.
        """
        self._heavy_work.take(actor)
        self._servers.erasing += (player := Counter([actor.player_id]))
        try:
            places = [actor.place]
            if everywhere:
                named_in = map(place_with, await erasure.servers_naming(self._db, actor.player_id))
                places = list(dict.fromkeys([actor.place, *named_in, Direct.of(actor.player)]))
            still_in = [channel_id for place in places for channel_id in await self._forget(place, actor)]
            is_barred = any(actor.player_id in self._servers[place].barred_players for place in places)
            return Forgotten(still_in, await self._db.empty_log(), is_barred)
        finally:
            self._servers.erasing -= player
            self._scheduler.set(0, self.finish_forgetting)

    async def finish_forgetting(self) -> float | None:
        """Erase those who no longer need to wait, and clear the log of them. Return when to look again."""
        now = self._scheduler.now()
        for server_id in await erasure.servers_with_leavers(self._db):
            async with self._live.whole_server(place_with(server_id)) as live:
                statements: list[Statement] = []
                for game in live:
                    for player_id in game.leaving:
                        if not self._must_wait(game, player_id, now):
                            statements += erasure.forget_in_games([game.id], player_id)
                await self._db.write(statements)
        next_expiry = await self._seen.expire(now)
        self._has_leavers = bool(await erasure.servers_with_leavers(self._db))
        return next_expiry if not self._has_leavers and await self._db.empty_log() else now + _RECHECK_SECONDS

    async def note_presence(self, place: Place, present: bool) -> None:
        """Start the countdown to a server's deletion, or stop it."""
        if place in self._servers and present != (self._servers[place].removed_at is None):
            await self._servers.change(place, removed_at=None if present else self._scheduler.now())

    async def forget_channel(self, place: Place, channel_id: int) -> None:
        """Drop the game, the settings and the timetable of a channel that has been deleted."""
        await self._endings.abandon(channel_id, self._scheduler.now())
        if (before := self._servers[place]).without_channel(channel_id) != before:
            await self._servers.update(place, lambda settings: settings.without_channel(channel_id))

    async def purge(self, place: Place) -> None:
        """Delete all of a place's data."""
        async with self._live.whole_server(place) as live:
            for game in live:
                await self._live.save(game, game.dropped(self._scheduler.now()))
            while await erasure.drop_some_history(self._db, place.id):
                self._live.note_erasure()
            await self._db.write(erasure.drop_names(place.id))
            await lists.drop_unused_versions(self._db, place.id)
            await self._db.write(erasure.drop_server(place.id), lambda: self._servers.discard(place))
            self._atlases.discard(place)

    async def _forget(self, place: Place, actor: Actor) -> list[int]:
        player_id, still_in = actor.player_id, []
        async with self._live.own_games(player_id):
            since = numbers_in_play(actor.now).start
            for mode, number in await erasure.recent_dailies(self._db, place.id, player_id, since):
                await self._seen.add(player_id, mode, number, actor.now)
        if place.has_company:
            statements = erasure.forget_totals(place.id, player_id)
            async with self._live.whole_server(place) as live:
                for game in live:
                    if self._must_wait(game, player_id, actor.now):
                        still_in.append(game.channel_id or 0)
                        statements += games.changes(game, changed(game, leaving=game.leaving | {player_id}))
                    else:
                        statements += erasure.forget_in_games([game.id], player_id)
                await self._db.write(statements)
            async for past in erasure.past_games_of(self._db, place.id, player_id):
                await self._db.write(erasure.forget_in_games(past, player_id), self._live.note_erasure)
        else:
            await self.purge(place)
        self._events.publish(PlayerForgotten(place, player_id))
        return still_in

    def _must_wait(self, game: Game, player_id: int, now: float) -> bool:
        """Tell whether being forgotten at once would let the player start this game afresh."""
        take_turns = self._servers.value(self._servers.morph_at(game.place, game.channel_id or 0, now), TAKE_TURNS)
        theirs = (move.played_at for move in game.history if move.player_id == player_id)
        is_recent = now - max(theirs, default=game.started_at) < MOST_DAYS_LEAVING * _DAY
        return is_recent and MODES[game.mode].must_delay_erasure(game, player_id, take_turns)

    def _on_game_ended(self, news: GameEnded) -> None:
        """An ending erases those who were leaving its game, and the log must then be cleared of them."""
        if self._has_leavers:
            self._scheduler.set(0, self.finish_forgetting)

    def _schedule_purge(self, place: Place) -> None:
        removed_at = self._servers[place].removed_at
        self._scheduler.set_for(
            place, None if removed_at is None else removed_at + GRACE_DAYS * _DAY, self._purge_if_gone
        )

    async def _purge_if_gone(self, place: Place) -> None:
        if self._servers[place].removed_at is not None and not self._directory.is_present(place):
            await self.purge(place)
            log.info("Deleted the data of server %s", place.id)

    async def _delete_upgrade_copies(self) -> float | None:
        """Delete each copy that an upgrade left, since it holds players who have asked to be forgotten since."""
        now, next_due = self._scheduler.now(), None
        for copy in await asyncio.to_thread(files.upgrade_copies, self._db.path):
            name = f"seen {copy.name}"
            if (seen_at := await facts.recall(self._db, name)) is None:
                await self._db.write([facts.remember(name, seen_at := str(min(now, copy.stat().st_mtime)))])
            if now >= (due := float(seen_at) + UPGRADE_COPY_DAYS * _DAY):
                await asyncio.to_thread(copy.unlink, missing_ok=True)
                log.info("Deleted %s, which an upgrade left %d days ago", copy, UPGRADE_COPY_DAYS)
            else:
                next_due = min(due, next_due or due)
        return next_due
