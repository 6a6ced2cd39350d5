"""How a daily went: for one player, and for a server."""

from collections import Counter
from dataclasses import dataclass

from bot.game.calendar import Streak
from bot.game.dealing import Deal
from bot.game.mode import Mode
from bot.game.standings import DailyResult
from bot.words.arrays import Route


@dataclass(frozen=True, slots=True)
class Day:
    """One daily puzzle."""

    mode: Mode
    number: int
    deal: Deal


@dataclass(frozen=True, slots=True)
class Hunt:
    """A server's search for all the everyday ladders at par."""

    found: tuple[Route, ...]
    total: int
    rare_found: tuple[Route, ...]
    rare_words: Route  # that those use


@dataclass(frozen=True, slots=True)
class DailyStanding:
    day: Day
    result: DailyResult
    streak: Streak
    hunt: Hunt | None  # None where the puzzle has only one answer


@dataclass(frozen=True, slots=True)
class DailyFinish:
    standing: DailyStanding
    first: bool  # this try is the player's score
    new_find: bool  # nobody on the server had found this ladder at par
    points: int
    saw_answer: bool = False  # before this try, here or elsewhere
    extends_streak: bool = False


@dataclass(frozen=True, slots=True)
class Recap:
    """How a day went on one server."""

    day: Day
    ladder: Route
    places: list[tuple[int, DailyResult]]  # of the finishers, the best first
    hunt: Hunt | None

    @property
    def finishers(self) -> list[DailyResult]:
        return [result for _place, result in self.places]

    @property
    def routes(self) -> tuple[tuple[Route, int], ...]:
        """Each ladder that was taken, and by how many."""
        return tuple(Counter(result.words for result in self.finishers).most_common())


@dataclass(frozen=True, slots=True)
class MorningPost:
    today: list[Day]
    yesterday: list[Recap]
    streak: int  # of days on which somebody here finished
    ladders_waiting: int = 0  # for an admin's review
