"""These plain values say how a daily went, for one player and for a place."""

from collections import Counter
from dataclasses import dataclass

from bot.game.boards.open_ladder import LadderDetails
from bot.game.calendar import Streak
from bot.game.dealing import Deal
from bot.game.mode import Mode
from bot.game.model import Vocabulary
from bot.game.standings import DailyResult
from bot.game.views import BLANK
from bot.words.arrays import Route
from bot.words.moves import RULES


@dataclass(frozen=True, slots=True)
class DayView:
    """This is what anybody may know of a daily before they play it. Hidden ends are blank."""

    mode: str
    number: int
    start: str
    end: str
    par: int
    rules: str
    caption: str = ""
    week_theme: str = ""
    needs_unusual_word: bool = False


@dataclass(frozen=True, slots=True)
class Day:
    """A day is one daily puzzle with its answer. It never leaves the service."""

    mode: Mode
    number: int
    deal: Deal

    @property
    def vocabulary(self) -> Vocabulary:
        """Return the daily's words, which are the same in every place."""
        rule = RULES[self.deal.rules]
        return Vocabulary(None, rule, rule.lengths(len(self.deal.puzzle.start)))

    @property
    def view(self) -> DayView:
        deal, puzzle = self.deal, self.deal.puzzle
        start, end = (BLANK * len(word) if deal.route else word for word in (puzzle.start, puzzle.end))
        details = deal.details if isinstance(deal.details, LadderDetails) else LadderDetails()
        written = details.caption, details.week_theme, details.needs_unusual_word
        return DayView(self.mode.name, self.number, start, end, puzzle.par, deal.rules, *written)


@dataclass(frozen=True, slots=True)
class Hunt:
    """The players of a place hunt together for all the everyday ladders at par."""

    found: tuple[Route, ...]
    total: int
    rare_found: tuple[Route, ...]
    rare_words: Route  # The rare ladders use these words.


@dataclass(frozen=True, slots=True)
class DailyStanding:
    """A standing says how a player's one try at a daily went."""

    day: DayView
    result: DailyResult
    ladder: Route  # This is the hidden ladder where there is one, and otherwise the player's own.
    streak: Streak
    hunt: Hunt | None  # This is None where the puzzle has only one answer.
    others: tuple[str, ...]  # These other modes have a puzzle on the same day.


@dataclass(frozen=True, slots=True)
class DailyFinish:
    standing: DailyStanding
    first: bool  # This game was the player's one try.
    new_find: bool  # Nobody in this place had found this ladder at par.
    points: int
    saw_answer: bool = False  # The player had been shown the answer before, here or elsewhere.
    answer_posted: bool = False  # It would have scored, but a daily post had shown the player its answer.
    extends_streak: bool = False


@dataclass(frozen=True, slots=True)
class Recap:
    """A recap says how a day went in one place."""

    day: DayView
    ladder: Route
    places: list[tuple[int, DailyResult]]  # The best finisher comes first.
    hunt: Hunt | None
    unplaced: tuple[DailyResult, ...] = ()  # These players finished, but have left since.

    @property
    def finishers(self) -> list[DailyResult]:
        return [*(result for _place, result in self.places), *self.unplaced]

    @property
    def routes(self) -> tuple[tuple[Route, int], ...]:
        """Return each ladder that was taken, with the number of players who took it."""
        return tuple(Counter(result.words for result in self.finishers).most_common())


@dataclass(frozen=True, slots=True)
class Shares:
    """These are the results that a place's players have shared of one daily. They are shown without their words."""

    day: DayView
    places: list[tuple[int, DailyResult]]  # The best comes first.


@dataclass(frozen=True, slots=True)
class ShareCard:
    newest: DailyStanding
    shares: list[Shares]  # This is empty where the newest share stands alone.
    message_id: int | None = None  # This message is to be edited. Without one, the card is posted.


@dataclass(frozen=True, slots=True)
class MorningPost:
    today: list[DayView]
    yesterday: list[Recap]
    streak: int  # Somebody here has finished on so many days in a row.
    ladders_waiting: int = 0  # So many members' ladders wait for an admin's review.
