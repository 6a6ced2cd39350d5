"""The running totals behind `stats` and `leaderboard`, and places in a ranking."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import TypeVar

T = TypeVar("T")


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def containing(self, day: date) -> str:
        return {"week": f"{day:%G-W%V}", "month": f"{day:%Y-%m}", "all": "all"}[self]


@dataclass(frozen=True, slots=True)
class Score:
    """A player's totals, or an addition to them."""

    player_id: int
    points: int = 0
    games: int = 0
    wins: int = 0
    solved: int = 0
    over_par: int = 0  # summed over the solved games


def placed(ranked: Sequence[T], score: Callable[[T], object]) -> list[tuple[int, T]]:
    """Each entry behind its place. Equal scores share one.

    >>> placed([9, 7, 7, 4], score=int)
    [(1, 9), (2, 7), (2, 7), (4, 4)]
    """
    first_with: dict[object, int] = {}
    return [(first_with.setdefault(score(entry), place), entry) for place, entry in enumerate(ranked, 1)]
