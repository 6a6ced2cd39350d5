"""Changing a server's timetable."""

from dataclasses import replace
from itertools import count

from bot.game.mode import Mode
from bot.game.model import Actor
from bot.game.requests import Request
from bot.game.settings import Settings
from bot.game.timetable import MOST_ENTRIES, Entry
from bot.messages import _
from bot.refusal import Refusal
from bot.service.servers import Servers
from bot.service.words.options import GameOptions


class Timetable:
    def __init__(self, servers: Servers, options: GameOptions) -> None:
        self._servers = servers
        self._options = options

    async def add(self, actor: Actor, mode: Mode, weekday: int | None, minute: int, asked: Request) -> Entry:
        """Its options are checked now, while there is somebody to tell."""
        if unused := [name for name in asked.given if name not in mode.options]:
            raise Refusal(_("That game has no option called {name}. Leave it out.", name=unused[0]))
        await self._options.wanted(actor, asked, clued=mode.board.has_clues)

        def added(old: Settings) -> Settings:
            if len(old.timetable) >= MOST_ENTRIES:
                raise Refusal(_("A timetable can have {most} games. Remove one first.", most=MOST_ENTRIES))
            for other in old.timetable:
                is_same_day = None in (weekday, other.weekday) or weekday == other.weekday
                if is_same_day and (other.channel_id, other.minute) == (actor.channel_id, minute):
                    raise Refusal(
                        _("Game {number} starts here at that time already. Choose another.", number=other.number)
                    )
            number = next(n for n in count(1) if all(other.number != n for other in old.timetable))
            entry = Entry(number, actor.channel_id, mode.name, weekday, minute, str(asked))
            first, _start = entry.next_start(old.time_zone, actor.now)
            return replace(old, timetable=(*old.timetable, replace(entry, started=first - 1)))

        await self._servers.update(actor.server_id, added)
        return self._servers[actor.server_id].timetable[-1]

    async def remove(self, server_id: int, number: int) -> None:
        def removed(old: Settings) -> Settings:
            kept = tuple(entry for entry in old.timetable if entry.number != number)
            if kept == old.timetable:
                raise Refusal(_("The timetable has no game {number}. See /schedule list.", number=str(number)))
            return replace(old, timetable=kept)

        await self._servers.update(server_id, removed)

    async def mark(self, server_id: int, number: int, **days: int) -> None:
        """Note the day on which an entry was `noticed` or `started`."""

        def marked(old: Settings) -> Settings:
            entries = (replace(each, **days) if each.number == number else each for each in old.timetable)  # type: ignore[arg-type]
            return replace(old, timetable=tuple(entries))

        await self._servers.update(server_id, marked)
