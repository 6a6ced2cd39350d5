"""The running totals behind `stats` and `leaderboard`."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum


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
