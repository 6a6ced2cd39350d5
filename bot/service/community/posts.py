"""This module times what is posted in a server's daily channel: the puzzles, a season's result, and reminders.

Each is marked once it has been sent, so that a failure or a crash delays it and does not lose it.
"""

from dataclasses import replace

from bot.game.model import Actor
from bot.game.modes import daily_modes
from bot.game.place_settings import PlaceSettings
from bot.game.places import Place
from bot.game.results import MorningPost
from bot.game.standings import PODIUM
from bot.service.community.composing import Composer
from bot.service.community.stats import Statistics
from bot.service.directory import Directory
from bot.service.events import DailyPostDue, Events, ReminderDue, SeasonDue, SettingsChanged
from bot.service.games.daily_results import DailyResults
from bot.service.games.live import LiveGames
from bot.service.rate_limits import Pacer
from bot.service.scheduler import Scheduler, TryLater
from bot.service.servers import Servers
from bot.store import dailies, reminders
from bot.store.database import Database

_MOST_LOOKED_UP = 12  # For one post, Discord is asked about so many members at most.


class Posts:
    def __init__(
        self,
        db: Database,
        servers: Servers,
        live: LiveGames,
        results: DailyResults,
        stats: Statistics,
        composer: Composer,
        directory: Directory,
        events: Events,
        scheduler: Scheduler,
        pacer: Pacer,
    ) -> None:
        self._db = db
        self._servers = servers
        self._live = live
        self._results = results
        self._stats = stats
        self._composer = composer
        self._directory = directory
        self._events = events
        self._scheduler = scheduler
        self._pacer = pacer
        self._reading = Pacer(scheduler.now)  # A thousand servers' results are not all worked out at once.
        events.subscribe(SettingsChanged, lambda news: self._schedule(news.after))

    def resume(self) -> None:
        for settings in self._servers:
            self._schedule(settings)

    async def switch_reminder(self, actor: Actor, on: bool) -> None:
        async with self._live.own_games(actor.player_id):
            if on:
                self._servers.check_may_play(actor)
                await self._servers.enrol(actor.place)
            await self._db.write([reminders.switch(actor.place.id, actor.player_id, on)])

    def _schedule(self, settings: PlaceSettings) -> None:
        is_wanted, now = settings.daily_channel_id and settings.removed_at is None, self._scheduler.now()
        self._scheduler.set_for(settings.place, settings.next_post(now)[1] if is_wanted else None, self._post)
        self._scheduler.set_for(settings.place, settings.next_reminder(now)[1] if is_wanted else None, self._remind)

    async def _post(self, place: Place) -> float | None:
        await self._reading.wait()
        number, due = (settings := self._servers[place]).next_post(now := self._scheduler.now())
        if due > now:  # The day that this run was set for has passed.
            return due
        if not (settings.daily_channel_id and self._directory.is_present(place)):
            return None
        morph = self._servers.morph_at(place, settings.daily_channel_id, now)
        if not self._directory.has_channel(place, morph.channel_id):
            return settings.start_of(number + 1, settings.daily_hour)
        for season in await self._stats.seasons_to_announce(place, number):
            if not await self._events.deliver(SeasonDue(morph, season)):
                raise TryLater
            await self._servers.change(place, season_posted=season.month)
        post = await self._without_leavers(place, number)
        post = replace(post, ladders_waiting=len(await self._composer.for_review(place)))
        if post.today:
            is_sent = await self._events.deliver(DailyPostDue(morph, post))
            await self._servers.change(place, daily_posted=number, last_post=number if is_sent else settings.last_post)
        return None

    async def _without_leavers(self, place: Place, number: int) -> MorningPost:
        """Return the day's post, with nobody on yesterday's podiums who has left since."""
        asked, absent = set[int](), set[int]()
        while True:
            post, absent_before = await self._results.morning_post(place, number, absent), len(absent)
            best = (result.player_id for recap in post.yesterday for _place, result in recap.places[:PODIUM])
            for player_id in list(set(best) - asked)[: _MOST_LOOKED_UP - len(asked)]:
                asked.add(player_id)
                await self._pacer.wait()
                if await self._directory.has_left(place, player_id):
                    absent.add(player_id)
            if len(absent) == absent_before:
                return post

    async def _remind(self, place: Place) -> float | None:
        await self._reading.wait()
        number, due = (settings := self._servers[place]).next_reminder(now := self._scheduler.now())
        if due > now:
            return due
        if not (settings.daily_channel_id and self._directory.is_present(place) and await self._at_risk(place, now)):
            return replace(settings, reminded=number).next_reminder(now)[1]
        await self._pacer.wait()
        morph = self._servers.morph_at(place, settings.daily_channel_id, now)
        modes = [mode.name for mode, calendar in daily_modes().items() if calendar.puzzle(number)]
        at_risk = await self._at_risk(place, now)  # Some may have played while this waited.
        await self._events.deliver(ReminderDue(morph, at_risk, number, modes, settings.start_of(number + 1)))
        await self._servers.change(place, reminded=number)
        return None

    async def _at_risk(self, place: Place, now: float) -> list[int]:
        """Return those who have asked to be reminded, have a streak, and have not played today in any place."""
        if not (asked := await reminders.of_server(self._db, place.id)):
            return []
        played = await dailies.players_among(self._db, asked, self._servers[place].daily_number(now))
        streaks = await self._stats.streaks(place, now)
        return [player_id for player_id in asked if player_id in streaks and player_id not in played]
