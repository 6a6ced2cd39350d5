"""Standings are the running totals behind `stats` and `leaderboard`, and the places in a ranking."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bot.game.model import Game, Status
from bot.words.arrays import Route

T = TypeVar("T")

PODIUM = 3  # A season names so many places.


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    LAST_WEEK = "last-week"
    LAST_MONTH = "last-month"

    def as_of(self, day: date) -> str:
        """Return the key under which the period's scores are kept.

        >>> [period.as_of(date(2026, 1, 5)) for period in Period]
        ['2026-W02', '2026-01', 'all', '2026-W01', '2025-12']
        """
        day -= timedelta({Period.LAST_WEEK: 7, Period.LAST_MONTH: day.day}.get(self, 0))
        return "all" if self is Period.ALL else f"{day:%G-W%V}" if self.endswith("week") else f"{day:%Y-%m}"


RUNNING = (Period.WEEK, Period.MONTH, Period.ALL)  # Today's points go to these periods.


@dataclass(frozen=True, slots=True)
class Score:
    """A score is a player's totals, or an addition to them."""

    player_id: int
    points: int = 0
    games: int = 0
    wins: int = 0
    solved: int = 0
    over_par: int = 0  # This is summed over the solved games.


class RungMarks(NamedTuple):
    """One answer of a clued ladder took so many hints and wrong answers."""

    hints: int
    wrong: int


@dataclass(frozen=True, slots=True)
class DailyResult:
    """A result records a player's first try at a daily, finished or given up."""

    player_id: int
    words: Route
    hints: int
    undos: int = 0  # This counts wrong answers instead, where those count.
    solved: bool = True
    shared: bool = False
    seconds: int = 0
    marks: tuple[RungMarks, ...] = ()

    @classmethod
    def of(cls, game: Game, marks: tuple[RungMarks, ...] = ()) -> "DailyResult":
        ladder, seconds = game.ladders[0], round((game.ended_at or 0) - game.started_at)
        undos, solved = len(ladder.history) - ladder.steps, game.status is Status.WON
        return cls(game.starter_id, ladder.words, len(ladder.hints), undos, solved, seconds=seconds, marks=marks)

    @property
    def steps(self) -> int:
        return len(self.words) - 1

    @property
    def cost(self) -> int:
        return self.steps + self.hints


class ClimbRecord(NamedTuple):
    """A player solved so many daily climbs in a month, in this mean time."""

    solved: int
    mean_seconds: int


@dataclass(frozen=True, slots=True)
class Season:
    """A season is a month's two boards. Each has the best first, and only those who scored."""

    month: str  # A month is written as 2026-01.
    dailies: list[Score]
    all_games: list[Score]
    climbs: Mapping[int, ClimbRecord] | None = None  # These part players who tie, in a month that has a tiebreak.

    @property
    def leaders(self) -> list[Score]:
        """Return those with the most points at the dailies, where everyone had the same chances."""
        return [score for score in self.dailies if score.points == self.dailies[0].points]

    @property
    def champions(self) -> list[Score]:
        """Return the leaders who solved the most climbs, and of those the quickest."""
        best = min(map(self.tiebreak, self.leaders), default=None)
        return [score for score in self.leaders if self.tiebreak(score) == best]

    def tiebreak(self, score: Score) -> tuple[int, int]:
        """Return a key by which the best of those who tie sorts first."""
        solved, mean_seconds = (self.climbs or {}).get(score.player_id, (0, 0))
        return -solved, mean_seconds

    @property
    def daily_places(self) -> list[tuple[int, Score]]:
        """Return the places at the dailies. Only a tie for the title is broken."""
        champions = {score.player_id for score in self.champions}
        ranked = sorted(self.dailies, key=lambda score: score.player_id not in champions)
        return placed(ranked, lambda score: (score.points, score.player_id in champions))


def podium(ranked: Sequence[Score]) -> list[tuple[int, Score]]:
    return [(place, score) for place, score in placed(ranked, lambda score: score.points) if place <= PODIUM]


def placed(ranked: Sequence[T], score: Callable[[T], object]) -> list[tuple[int, T]]:
    """Return each entry after its place. Equal scores share a place.

    >>> placed([9, 7, 7, 4], score=int)
    [(1, 9), (2, 7), (2, 7), (4, 4)]
    """
    first_with: dict[object, int] = {}
    return [(first_with.setdefault(score(entry), place), entry) for place, entry in enumerate(ranked, 1)]
