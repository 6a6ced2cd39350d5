"""This module gives a player's totals, a place's rankings, and its seasons."""

import asyncio
from calendar import monthrange
from collections import Counter
from dataclasses import replace
from datetime import date

from bot.game.calendar import day_of, number_on, streak
from bot.game.model import Actor
from bot.game.modes import daily_modes
from bot.game.outcomes import DAILIES, STREAK, PlayersTable, Ranking, Stats
from bot.game.places import Place
from bot.game.standings import Period, Score, Season, podium
from bot.service.directory import Directory
from bot.service.rate_limits import HeavyWorkLimit, Pacer
from bot.service.servers import Servers
from bot.store import dailies, scores
from bot.store.database import Database

WORST_SHOWN = 4  # All that are so many steps over par or more share the spread's last bar.
_SEASONS_SHOWN = 24
_MOST_LOOKED_UP = 20  # At a season's end Discord is asked about so many members, at most.


class Statistics:
    def __init__(
        self, db: Database, servers: Servers, directory: Directory, pacer: Pacer, heavy_work: HeavyWorkLimit
    ) -> None:
        self._heavy_work = heavy_work
        self._db = db
        self._servers = servers
        self._directory = directory
        self._pacer = pacer

    async def of_player(self, actor: Actor, player_id: int) -> Stats:
        """Return a player's stats. Their dailies from elsewhere show to others only where they have played one."""
        today = self._servers[actor.place].daily_number(actor.now)
        by_mode = await scores.of_player(self._db, actor.place.id, player_id)
        if player_id != actor.player_id and actor.place.id not in await dailies.servers_of(self._db, player_id):
            return Stats(player_id, by_mode, streak([], today), today)
        days = await dailies.numbers_on_time(self._db, player_id)
        ladders = [mode.name for mode in daily_modes() if not mode.board.has_clues]
        over_par = await dailies.steps_over_par(self._db, player_id, ladders)
        counts = Counter(min(over, WORST_SHOWN) for over in over_par.values())
        spread = tuple(counts[over] for over in range(WORST_SHOWN + 1))
        at_par = {number: over_par.get(number) == 0 for number in days}
        return Stats(player_id, by_mode, streak(days, today), today, spread, at_par)

    async def dailies_ended(self, actor: Actor, since: int = 1) -> dict[tuple[str, int], bool]:
        """Return whether the actor solved each daily that they have ended, by its mode and number."""
        return await dailies.results_since(self._db, actor.player_id, since)

    async def ranking(self, actor: Actor, period: Period, board: str | None, *, with_barred: bool = False) -> Ranking:
        if board == STREAK:
            runs = await self.streaks(actor.place, actor.now)
            return Ranking(period, board, sorted(map(Score, runs, runs.values()), key=lambda score: -score.points))
        key = period.as_of(self._servers[actor.place].day(actor.now))
        ranked, champions = await self._ranked(actor.place, key, board, with_barred), frozenset[int]()
        if (period, board) == (Period.LAST_MONTH, DAILIES):
            champions = frozenset(score.player_id for score in (await self.season(actor.place, key)).champions)
            ranked.sort(key=lambda score: (-score.points, score.player_id not in champions))
        return Ranking(period, board, ranked, champions)

    async def points(self, place: Place) -> dict[int, int]:
        """Return all the points that each player has earned in a place."""
        return {score.player_id: score.points for score in await self._ranked(place, Period.ALL, None)}

    async def table(self, actor: Actor) -> PlayersTable:
        """Return everybody's scores for an admin, those of barred players included."""
        self._heavy_work.take(actor)
        columns = {"streak": await self.streaks(actor.place, actor.now, with_barred=True)}
        for name, period, board in (
            ("points_this_month", Period.MONTH, None),
            ("points_last_month", Period.LAST_MONTH, None),
            ("daily_points_this_month", Period.MONTH, DAILIES),
            ("daily_points_last_month", Period.LAST_MONTH, DAILIES),
        ):
            ranking = await self.ranking(actor, period, board, with_barred=True)
            columns[name] = {score.player_id: score.points for score in ranking.scores}
        totals = (await self.ranking(actor, Period.ALL, None, with_barred=True)).scores
        without_scores = {*self._servers[actor.place].barred_players, *columns["streak"]} - {
            each.player_id for each in totals
        }
        return PlayersTable([*totals, *map(Score, sorted(without_scores))], columns)

    async def streaks(self, place: Place, now: float, *, with_barred: bool = False) -> dict[int, int]:
        """Return the days of each streak, for the players who have played a daily in this place."""
        settings = self._servers[place]
        today, hidden = settings.daily_number(now), frozenset() if with_barred else settings.barred_players
        runs = await asyncio.to_thread(_streaks, await dailies.regulars(self._db, place.id, since=today - 2), today)
        return {player_id: days for player_id, days in runs.items() if player_id not in hidden}

    async def season(self, place: Place, month: str) -> Season:
        gone, first = await scores.absentees(self._db, place.id, month), date.fromisoformat(f"{month}-01")
        boards = [await self._ranked(place, month, board) for board in (DAILIES, None)]
        at_dailies, in_all = (
            [each for each in board if each.points and each.player_id not in gone] for board in boards
        )
        season = Season(month, at_dailies, in_all)
        if len(season.leaders) < 2 or month < (self._servers[place].tiebreak_from or ""):
            return season
        days = range(number_on(first), number_on(first) + monthrange(first.year, first.month)[1])
        climbs = [mode.name for mode in daily_modes() if mode.board.has_clues]
        return replace(season, climbs=await dailies.climb_records(self._db, place.id, climbs, days))

    async def settled_season(self, place: Place, month: str) -> Season:
        """Return a season that has ended. The first time, whoever would place in it but has left is taken off it."""
        is_settled, asked = month <= self._servers[place].season_settled, set[int]()
        season = await self.season(place, month)
        if is_settled:
            return season
        while len(asked) < _MOST_LOOKED_UP and (unknown := [each for each in _placed(season) if each not in asked]):
            asked.add(player_id := unknown[0])
            await self._pacer.wait()
            if await self._directory.has_left(place, player_id):
                await self._db.write([scores.add_absentee(place.id, month, player_id)])
                season = await self.season(place, month)
        if asked:
            await self._servers.update(place, lambda old: replace(old, season_settled=max(month, old.season_settled)))
        return season

    async def past_seasons(self, place: Place, now: float) -> list[Season]:
        """Return the seasons that have ended. The latest comes first."""
        this_month = Period.MONTH.as_of(self._servers[place].day(now))
        months = [month for month in await scores.months(self._db, place.id) if month < this_month][::-1]
        latest = [await self.settled_season(place, month) for month in months[:1]]
        return latest + [await self.season(place, month) for month in months[1:_SEASONS_SHOWN]]

    async def seasons_to_announce(self, place: Place, number: int) -> list[Season]:
        """Return the seasons that have ended between the last daily post and the one of that number."""
        settings = self._servers[place]
        first, now = (Period.MONTH.as_of(day_of(each)) for each in (settings.daily_posted, number))
        months = await scores.months(self._db, place.id) if first < now else []
        ended = (month for month in months if first <= month < now and month > settings.season_posted)
        return [season for month in ended if (season := await self.settled_season(place, month)).all_games]

    async def reset(self, place: Place, player_id: int | None) -> None:
        await self._db.write([scores.reset(place.id, player_id)])

    async def _ranked(self, place: Place, period: str, board: str | None, with_barred: bool = False) -> list[Score]:
        modes = [mode.name for mode in daily_modes()] if board == DAILIES else [board] if board else []
        return await scores.ranked(self._db, place.id, period, modes, with_barred=with_barred)


def _placed(season: Season) -> list[int]:
    return [score.player_id for board in (season.dailies, season.all_games) for _place, score in podium(board)]


def _streaks(regulars: dict[int, str], today: int) -> dict[int, int]:
    runs = {player: streak(sorted(map(int, days.split(","))), today).current for player, days in regulars.items()}
    return {player: run for player, run in runs.items() if run}
