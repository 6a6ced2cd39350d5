"""This module finds the puzzle of a day: the one that was stored when it was first dealt, or else the table's."""

from dataclasses import replace

from cachetools import LRUCache
from msgspec import structs

from bot.game.boards.open_ladder import LadderDetails
from bot.game.mode import Mode
from bot.game.model import Actor
from bot.game.modes import daily_modes
from bot.game.places import Place
from bot.game.results import Day
from bot.messages import _
from bot.refusal import Refusal
from bot.service.servers import Servers
from bot.service.words.sources import SourceCache
from bot.store import daily_puzzles
from bot.store.database import Database
from bot.words.puzzles.source import Limits
from bot.words.tags import Tag

_DAYS_REMEMBERED = 64


class DailyPuzzles:
    def __init__(self, db: Database, servers: Servers, sources: SourceCache) -> None:
        self._db = db
        self._servers = servers
        self._sources = sources
        self._tabled: LRUCache[tuple[Mode, int], Day] = LRUCache(_DAYS_REMEMBERED)

    async def asked_for(self, actor: Actor, mode: Mode, number: int | None) -> Day:
        """Return the daily with this number, or today's. Refuse a future one."""
        today = self._servers[actor.place].daily_number(actor.now)
        if number is not None and not 1 <= number <= today:
            reason = _("The daily puzzles so far are numbers 1 to {today}. Choose one of those.", today=str(today))
            raise Refusal(reason, "no_such_daily")
        return await self.get(actor.place, mode, number or today)

    async def get(self, place: Place, mode: Mode, number: int) -> Day:
        if day := await self.find(place, mode, number):
            return day
        raise Refusal(_("I have run out of daily puzzles. Ask whoever runs Morph to upgrade it."), "no_more_dailies")

    async def of_day(self, place: Place, number: int) -> list[Day]:
        """Return the puzzles of that day, as far as their tables go."""
        return [day for mode in daily_modes() if (day := await self.find(place, mode, number))]

    async def find(self, place: Place, mode: Mode, number: int) -> Day | None:
        if day := await daily_puzzles.find(self._db, place.id, mode.name, number) or self._tabled.get((mode, number)):
            return day
        if (deal := daily_modes()[mode].puzzle(number)) is None:
            return None
        self._tabled[mode, number] = day = await self._measured(Day(mode, number, deal))
        return day

    async def _measured(self, day: Day) -> Day:
        """Note whether familiar words reach par. The first table is older than the words' ages, so they may not."""
        deal, details = day.deal, day.deal.details
        if not isinstance(details, LadderDetails) or details.caption:
            return day
        familiar = (await self._sources.source(day.vocabulary)).route(deal.puzzle, Limits(Tag.RARE | Tag.UNFAMILIAR))
        details = structs.replace(details, needs_unusual_word=not familiar or len(familiar) > deal.puzzle.par + 1)
        return replace(day, deal=replace(deal, details=details))
