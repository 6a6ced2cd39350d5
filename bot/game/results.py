"""How a daily went: for one player, and for a server."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.calendar import Streak
from bot.game.standings import placed
from bot.words.arrays import Route
from bot.words.puzzles.fairness import Puzzle


@dataclass(frozen=True, slots=True)
class DailyResult:
    """A player's first try, finished or given up."""

    player_id: int
    words: Route
    hints: int
    undos: int = 0
    solved: bool = True
    shared: bool = False

    @property
    def steps(self) -> int:
        return len(self.words) - 1

    @property
    def cost(self) -> int:
        return self.steps + self.hints


def ranked(results: Sequence[DailyResult]) -> list[tuple[int, DailyResult]]:
    """The finishers behind their places. Ties go to fewer undos and then the rarer route, and are otherwise shared."""
    solved = [result for result in results if result.solved]
    taken = Counter(result.words for result in solved)

    def score(result: DailyResult) -> tuple[int, ...]:
        return result.cost, result.undos, taken[result.words]

    return placed(sorted(solved, key=score), score)


@dataclass(frozen=True, slots=True)
class Hunt:
    """A server's search for all the everyday ladders at par."""

    found: tuple[Route, ...]
    total: int
    rare_found: tuple[Route, ...]
    rare_words: Route  # that those use


@dataclass(frozen=True, slots=True)
class DailyStanding:
    number: int
    puzzle: Puzzle
    result: DailyResult
    streak: Streak
    hunt: Hunt


@dataclass(frozen=True, slots=True)
class DailyFinish:
    standing: DailyStanding
    first: bool  # this try is the player's score
    new_find: bool  # nobody on the server had found this ladder at par
    points: int
    saw_answer: bool = False  # before this try, here or elsewhere


@dataclass(frozen=True, slots=True)
class Recap:
    """How a day went on one server."""

    number: int
    puzzle: Puzzle
    ladder: Route
    places: list[tuple[int, DailyResult]]  # of the finishers, the best first
    hunt: Hunt

    @property
    def finishers(self) -> list[DailyResult]:
        return [result for _place, result in self.places]

    @property
    def routes(self) -> tuple[tuple[Route, int], ...]:
        """Each ladder that was taken, and by how many."""
        return tuple(Counter(result.words for result in self.finishers).most_common())


@dataclass(frozen=True, slots=True)
class MorningPost:
    number: int
    puzzle: Puzzle
    yesterday: Recap | None
    streak: int  # of days on which somebody here finished
