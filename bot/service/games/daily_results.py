"""This module says how a daily went, for one player and for a place."""

from collections.abc import Container
from itertools import chain

from bot.game.calendar import streak
from bot.game.model import Actor
from bot.game.modes import daily_modes
from bot.game.places import Place, place_with
from bot.game.results import DailyStanding, Day, Hunt, MorningPost, Recap
from bot.service.games.daily_puzzles import DailyPuzzles
from bot.service.servers import Servers
from bot.service.words.sources import SourceCache
from bot.store import dailies, daily_puzzles
from bot.store.dailies import StoredResult
from bot.store.database import Database
from bot.words.graph.search import search


class DailyResults:
    def __init__(self, db: Database, servers: Servers, sources: SourceCache, puzzles: DailyPuzzles) -> None:
        self._db = db
        self._servers = servers
        self._sources = sources
        self._puzzles = puzzles

    async def standing(self, actor: Actor, day: Day, stored: StoredResult) -> DailyStanding:
        """Return a result with the puzzle that it was played on, which two imports may have made another."""
        own = await self._puzzles.get(place_with(stored.server_id), day.mode, day.number)
        numbers = await dailies.numbers_on_time(self._db, stored.result.player_id)
        others = (mode for mode, calendar in daily_modes().items() if calendar.puzzle(day.number))
        return DailyStanding(
            own.view,
            stored.result,
            own.deal.route or stored.result.words,
            streak(numbers, self._servers[actor.place].daily_number(actor.now)),
            await self._hunt(actor.place, own),
            tuple(mode.name for mode in others if mode is not day.mode),
        )

    async def morning_post(self, place: Place, number: int, absent: Container[int] = ()) -> MorningPost:
        """Return the day's puzzles with yesterday's results. The puzzles are stored, since they have now been dealt."""
        today, yesterday = [await self._puzzles.of_day(place, each) for each in (number, number - 1)]
        await self._servers.enrol(place)
        await self._db.write([daily_puzzles.keep(place.id, day) for day in (*today, *yesterday)])
        recaps = [await self.recap(place, day, absent) for day in yesterday]
        days_in_a_row = await dailies.server_streak(self._db, place.id, number - 1)
        return MorningPost([day.view for day in today], recaps, days_in_a_row)

    async def recap(self, place: Place, day: Day, absent: Container[int] = ()) -> Recap:
        ladder, posed = day.deal.route, day.deal.puzzle
        if not ladder:
            shortest = search((await self._sources.source(day.vocabulary)).graph, posed.start, posed.end)
            ladder = shortest.best() if shortest else ()
        results = await dailies.results(self._db, place.id, day)
        places = day.mode.scoring.ranked([result for result in results if result.player_id not in absent])
        unplaced = tuple(result for result in results if result.solved and result.player_id in absent)
        return Recap(day.view, ladder, places, await self._hunt(place, day), unplaced)

    async def _hunt(self, place: Place, day: Day) -> Hunt | None:
        if day.deal.route:
            return None
        graph, posed = (await self._sources.source(day.vocabulary)).graph, day.deal.puzzle
        everyday = set(search(graph, posed.start, posed.end, everyday=True) or ())
        finds = await dailies.finds(self._db, place.id, day.number)
        found = {words for words in finds if (words[0], words[-1]) == (posed.start, posed.end)}
        others = tuple(sorted(found - everyday))
        rare_words = graph.rare_among(dict.fromkeys(chain.from_iterable(others)))
        return Hunt(tuple(sorted(found & everyday)), len(everyday), others, rare_words)
