"""This module keeps a server's timetable, and starts its games when their time comes."""

from dataclasses import replace
from typing import Any

from bot.game.mode import Mode
from bot.game.model import IDLE_SECONDS, Actor
from bot.game.modes import MODES
from bot.game.place_settings import PlaceSettings
from bot.game.places import Place
from bot.game.refusals import WrongChannel
from bot.game.requests import Request
from bot.game.timetable import (
    DAYS_AHEAD,
    LATEST_SECONDS,
    NOTICE_SECONDS,
    PATIENCE_SECONDS,
    Entry,
    find_minute,
    find_weekday,
    with_entry,
)
from bot.messages import _
from bot.refusal import Refusal
from bot.service.community.undo import Undo
from bot.service.directory import Directory
from bot.service.events import DelayDue, Events, NoticeDue, SettingsChanged, SkipDue
from bot.service.games.announcements import Announcements
from bot.service.games.live import LiveGames
from bot.service.rate_limits import Pacer
from bot.service.scheduler import Scheduler
from bot.service.servers import Servers
from bot.service.words.options import GameOptions

_LOOK_AGAIN_SECONDS = 15


class Timetable:
    def __init__(
        self,
        servers: Servers,
        live: LiveGames,
        options: GameOptions,
        announcements: Announcements,
        directory: Directory,
        events: Events,
        scheduler: Scheduler,
        pacer: Pacer,
        undo: Undo,
    ) -> None:
        self._undo = undo
        self._servers = servers
        self._live = live
        self._options = options
        self._announcements = announcements
        self._directory = directory
        self._events = events
        self._scheduler = scheduler
        self._pacer = pacer
        events.subscribe(SettingsChanged, lambda news: self._schedule(news.after))

    def resume(self) -> None:
        for settings in self._servers:
            self._schedule(settings)

    async def add(self, actor: Actor, mode: Mode, day: str, time: str, asked: Request) -> Entry:
        """Add a game to the timetable. Its options are checked now, while there is somebody to tell."""
        ahead, minute = DAYS_AHEAD.get(day.lower()), find_minute(time)
        weekday = find_weekday(day) if ahead is None else None
        if unused := [name for name in asked.given if name not in mode.options]:
            raise Refusal(_("That game has no option called {name}. Leave it out.", name=unused[0]))
        await self._options.wanted(actor, asked, clued=mode.board.has_clues)

        def added(old: PlaceSettings) -> PlaceSettings:
            only_on = None if ahead is None else old.daily_number(actor.now) + ahead
            entry = Entry(1, actor.channel_id, mode.name, weekday, minute, str(asked), only_on=only_on)
            return replace(old, timetable=with_entry(old.timetable, entry, old.time_zone, actor.now))

        await self._servers.update(actor.place, added)
        return self._servers[actor.place].timetable[-1]

    async def remove(self, place: Place, number: int) -> int | None:
        """Take a game off the timetable, and return the id by which to undo that."""

        def removed(old: PlaceSettings) -> PlaceSettings:
            kept = tuple(entry for entry in old.timetable if entry.number != number)
            if kept == old.timetable:
                raise Refusal(_("The timetable has no game {number}. See /schedule list.", number=str(number)))
            return replace(old, timetable=kept)

        return await self._undo.change(place, removed)

    def in_closed_channels(self, place: Place) -> list[int]:
        """Return the numbers of the games that cannot start, because the server now keeps games to other channels."""
        settings, closed = self._servers[place], []
        for entry in settings.timetable:
            morph = self._servers.morph_at(place, entry.channel_id, self._scheduler.now())
            try:
                self._directory.check_channel(morph, settings.channels)
            except WrongChannel:
                closed.append(entry.number)
        return closed

    async def mark(self, place: Place, number: int, **days: Any) -> None:
        """Note the day on which an entry was `noticed`, `delayed` or `started`. One that is played once then goes."""

        def marked(old: PlaceSettings) -> PlaceSettings:
            entries = (replace(each, **days) if each.number == number else each for each in old.timetable)
            return replace(old, timetable=tuple(each for each in entries if not (each.only_on and each.started)))

        await self._servers.update(place, marked)

    def _schedule(self, settings: PlaceSettings) -> None:
        for entry in settings.timetable if settings.removed_at is None else ():
            day, start = entry.next_start(settings.time_zone, self._scheduler.now() - LATEST_SECONDS)
            due = start if entry.noticed >= day else start - NOTICE_SECONDS
            self._scheduler.set_for(settings.place, due, self._run, entry.number)

    async def _run(self, place: Place, number: int) -> float | None:
        """Take an entry's next step. Each is marked before it is taken, and marking it sets the time of the next."""
        await self._pacer.wait(requests=2)
        settings, now = self._servers[place], self._scheduler.now()
        entry = next((entry for entry in settings.timetable if entry.number == number), None)
        if entry is None or not self._directory.is_present(place):
            return None
        day, start = entry.next_start(settings.time_zone, now - LATEST_SECONDS)
        morph = self._servers.morph_at(place, entry.channel_id, now)
        if now < (due := start if entry.noticed >= day else start - NOTICE_SECONDS):
            return due
        if await self._directory.is_deleted(place, entry.channel_id):
            await self._servers.update(place, lambda old: old.without_channel(entry.channel_id))
            return None
        if entry.noticed < day and number in self.in_closed_channels(place):
            if now < start:
                return start  # The channel may be opened again in time.
            await self.mark(place, number, started=day)
            return None
        if now < start:
            await self.mark(place, number, noticed=day)
            await self._events.deliver(NoticeDue(morph, entry, start))
            return None
        game = await self._live.peek(entry.channel_id)
        if game and not (game.is_idle(now) or game.is_unplayed) and now < start + PATIENCE_SECONDS:
            if entry.delayed < day:
                await self.mark(place, number, delayed=day)
                await self._events.deliver(DelayDue(morph, entry, start + PATIENCE_SECONDS))
            return now + _LOOK_AGAIN_SECONDS
        await self.mark(place, number, started=day)
        if now <= start + LATEST_SECONDS and self._directory.can_post(place, entry.channel_id):
            await self._start(morph, entry)
        return None

    async def _start(self, morph: Actor, entry: Entry) -> None:
        mode, asked = MODES[entry.mode], Request.parse(entry.options)
        try:
            await self._announcements.start_unasked(morph, mode, asked, IDLE_SECONDS)
        except Refusal as refusal:
            await self._events.deliver(SkipDue(morph, entry, refusal))
